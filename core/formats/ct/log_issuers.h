#pragma once

#include "formats/x509/revocations.h"
#include "input/reader.h"

#include <map>

namespace sigmill {

/// What an entry's chain says of its issuer.
struct LogChain {
    std::shared_ptr<const KeySet> keys;
    /// The key of the first certificate, or null.
    KeyRef firstKey;
    /// If that is a precertificate signing certificate (RFC 6962, 3.1), its subject and its issuer.
    std::string signer;
    std::string finalIssuer;
    /// The `issuer_key_hash` of what that key signs. Empty if the chain does not show it.
    std::string issuerKeyHash;
};

/// As a log hashes a certificate's key (RFC 6962, 3.2).
std::string keyHashOf(const X509Object& certificate);

/// The keys in entries' chains. A log has a few thousand distinct chains, so each is read once. Thread-safe.
class LogIssuers {
public:
    explicit LogIssuers(ReadContext& context);

    /// Those of the loaded CRLs. Null if there are none, or they do not count.
    const Revocations* revocations() const { return revocations_ ? &*revocations_ : nullptr; }

    /// The loaded keys that no issuer's name finds.
    Candidates withoutSubject() const { return withoutSubject_; }

    /// Whether a chain gives only the keys that a loaded key leads to, which then count.
    bool vouches() const { return options_.chains && options_.keys; }

    /// `chain` holds certificates or, with a `folder`, the hashes that name its files. What cannot be read supplies no
    /// key. Throws only Stopped.
    std::shared_ptr<const LogChain> of(ByteView chain, const std::filesystem::path* folder,
                                       const std::stop_token& stop);
    /// For a root that was logged, and so has no chain.
    std::shared_ptr<const LogChain> ofRoot(ByteView certificate, const std::stop_token& stop) const {
        return read({std::string(asText(certificate))}, stop);
    }

private:
    std::shared_ptr<const LogChain> read(const std::vector<std::string>& certificates,
                                         const std::stop_token& stop) const;
    bool isRevoked(const X509Object& certificate) const;

    const ReadOptions& options_;
    std::vector<Candidate> withoutSubject_;
    std::optional<Revocations> revocations_;
    std::mutex mutex_;
    /// By a hash of the chain, and the folder.
    std::map<std::string, std::shared_ptr<const LogChain>> known_;
};

} // namespace sigmill
