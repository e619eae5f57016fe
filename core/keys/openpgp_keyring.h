#pragma once

#include "keys/key_set.h"
#include "syntax/openpgp/signature.h"

namespace sigmill {

/// The OpenPGP keys of all key files (RFC 9580, 10.1), merged by fingerprint. Only a key's own signatures count, and
/// the revocations of the keys that it names for that.
class OpenPgpKeyring {
public:
    /// Throws Error. The keys before the damage stay.
    void add(ByteView packets, const std::string& source);
    /// Checks the signatures, and lists each key with what they say of it.
    void settle(KeySetBuilder& keys) const;

private:
    using Signatures = std::vector<openpgp::Signature>;

    struct Certificate {
        openpgp::KeyPacket primary;
        std::string source;
        Signatures direct;
        /// By their packets' bodies.
        std::map<std::string, Signatures> userIds;
        std::map<std::string, Signatures> subkeys;
    };

    Certificate* start(ByteView body, const std::string& source);
    void addSignature(ByteView body, const Certificate* certificate, Signatures* component);
    /// The primary key comes first.
    std::vector<Signer> signersOf(const Certificate& certificate) const;
    void readSelfSignatures(const Certificate& certificate, Signer& primary) const;
    bool isRevokedBy(const Certificate& certificate, const std::string& fingerprint) const;

    std::vector<std::unique_ptr<Certificate>> certificates_;
    std::map<std::string, Certificate*> byFingerprint_;
    /// By their issuers' ids. A revocation certificate is a file of its own, so they belong to no place in a file.
    std::map<std::string, Signatures> revocations_;
    std::vector<PassedOverKey> unusable_;
};

} // namespace sigmill
