// `--chains`: which CAs have a valid path to a loaded key, and whether a certificate has one through them.
#pragma once

#include "formats/x509/openssl_path.h"
#include "formats/x509/revocations.h"

namespace sigmill {

/// Any number of threads may query it.
class Authorities {
public:
    /// Judges the certificates that `options.keys` and `keys` hold. Throws only Stopped.
    Authorities(const IssuerKeys& keys, const Revocations& revocations, const ReadOptions& options,
                const std::stop_token& stop);

    /// The keys from the input that have a valid path.
    std::size_t countOfValid() const;
    /// Whether there are name constraints in or above any valid certificate of this key.
    bool constrainsNames(const PublicKey& key) const;

    /// For a certificate or a CRL that `key` has signed: all but its own period and whether it is revoked. Throws
    /// Error.
    Breach check(const X509Object& object, const PublicKey& key) const;
    /// The period of a loaded certificate.
    Breach checkAnchor(const X509Object& certificate) const;

private:
    /// Each is decoded when it is first needed.
    template <typename Handle>
    struct Decoded {
        std::once_flag once;
        Handle handle;
    };

    struct Authority;
    /// What a certificate's path rests on.
    struct Link {
        /// The next in its path. Null for an anchor, and below a key that was loaded without a certificate.
        const Authority* parent = nullptr;
        /// The signers of its CRLs that are not in that path.
        std::vector<const Authority*> crlSigners;
    };

    struct Authority : Link {
        X509Object certificate;
        KeyRef key;
        bool isLoaded = false;
        /// The key that signed it. Null for an anchor.
        KeyRef signer;
        Breach standing{Reason::UnknownKey};
        mutable Decoded<OpenSslCertificate> decoded;

        X509* forOpenSsl() const;
        /// As a separate key for CRLs. OpenSSL refuses one whose own path needs such a key, be it the same.
        Breach standingForCrls() const;
    };

    void collect(const IssuerKeys& keys, const std::stop_token& stop);
    std::vector<Authority*> judgeInRounds(const std::stop_token& stop);
    Breach standingOf(const Authority& authority, Link& link) const;
    std::vector<const Authority*> withKey(const PublicKey& key) const;
    Breach findPath(const X509Object& object, const PublicKey& key, Link* link) const;
    Breach checkCrls(const PathAnswer& answer, std::span<const Crl* const> crls,
                     std::span<const Authority* const> above, std::span<const Authority* const> others,
                     const PublicKey* bareKey, Link* link) const;
    Breach checkPath(const X509Object& certificate, const PublicKey& key, const Authority* issuer, Link* link) const;
    std::vector<const Crl*> crlsFor(const X509Object& certificate, const PublicKey& key) const;
    std::vector<const Authority*> signersOfCrls(std::span<const Crl* const> crls, const PublicKey& key) const;
    X509_CRL* forOpenSsl(const Crl& crl) const;

    const Revocations& revocations_;
    const ReadOptions& options_;
    std::deque<Authority> all_;
    std::multimap<std::string_view, Authority*> byNumbers_;
    /// Indexed as `Revocations::crls`.
    mutable std::vector<Decoded<OpenSslCrl>> crls_;
};

} // namespace sigmill
