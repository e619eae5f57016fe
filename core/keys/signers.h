// What the key files of OpenPGP, minisign and SSH say of their keys beyond a KeySet's names and restrictions.
#pragma once

#include "crypto/public_key.h"
#include "crypto/verdict.h"

namespace sigmill {

struct Signer {
    /// A key is found by its id in OpenPGP and minisign, and by its `numbers` in SSH.
    enum class Tool : std::uint8_t { OpenPgp, Minisign, Ssh };

    /// Null for an OpenPGP key that cannot be used.
    KeyRef key;
    /// As people know the signer.
    std::string name;
    /// An OpenPGP key's own, as bytes.
    std::string fingerprint;
    /// In Unix seconds, and both included.
    std::optional<std::int64_t> notBefore;
    std::optional<std::int64_t> notAfter;
    bool isRevoked = false;
    /// Why it makes no signature of data, unless that is `None`.
    Reason refusal = Reason::None;
    Note why;
    /// The patterns of the SSH namespaces in which it may sign, between commas.
    std::string namespaces = "*";
};

} // namespace sigmill
