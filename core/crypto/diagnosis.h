// What a diagnosis takes and gives. It finds out why a signature is invalid by trying the usual mistakes.
#pragma once

#include "crypto/public_key.h"
#include "crypto/verdict.h"

namespace sigmill {

/// Another loaded key, which a signature may have been made with.
struct OtherKey {
    KeyRef key;
    std::string name;
};

/// A diagnosis tries at most this many other keys, counting only those of the signature's length.
inline constexpr std::size_t maxOtherKeys = 64;

/// A record with the key that it was checked under.
struct DiagnosisInput {
    const PublicKey& key;
    Algorithm algorithm;
    /// As the input has it, of any length.
    ByteView signature;
    /// An attempt's payload (see batch.h). If empty, it is computed from `message`.
    ByteView digest;
    std::optional<ByteView> message;
    Reason reason = Reason::Mismatch;
    /// May include `key` itself.
    std::span<const OtherKey> otherKeys;
};

struct Diagnosis {
    /// Always of the same verdict as the record's reason, and that reason itself if nothing was found.
    Reason reason = Reason::Mismatch;
    /// What went wrong and what to do about it. Empty if there is nothing to add to the record's own detail.
    Note advice;
    /// s^e mod n under the record's key, for a record of any verdict. Empty if s is not below n.
    Bytes block;
};

} // namespace sigmill
