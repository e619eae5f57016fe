// The rules beyond a signature and a period: revocation, and under `--chains` the path.
#pragma once

#include "formats/x509/authorities.h"
#include "input/crl_scopes.h"
#include "input/reader.h"

#include <unordered_map>

namespace sigmill {

/// What the judges of all chunks share.
class CertificateRules {
public:
    /// `crls` are the input's. It and the sets of `keys` must outlive this. Throws only Stopped.
    CertificateRules(const CertificatePool& crls, const IssuerKeys& keys, ReadContext& context,
                     const std::stop_token& stop);

    bool knows(const X509Object& crl) const { return revocations_.find(crl) != nullptr; }
    /// Null without `--chains`.
    const Authorities* authorities() const { return authorities_ ? &*authorities_ : nullptr; }

private:
    friend class CertificateJudge;

    Revocations::Lists listsFor(const X509Object& certificate, const PublicKey& key, bool isPathChecked);
    void reportUncheckedCrls(const X509Object& certificate);
    Breach pathOfProfile(const std::string& profile, const X509Object& certificate, const PublicKey& key);

    ReadContext& context_;
    IssuerKeys keys_;
    Revocations revocations_;
    CrlScopes& scopes_ = *context_.options.crlScopes;
    CrlScopes::Scope scope_;
    std::optional<Authorities> authorities_;

    std::mutex mutex_;
    NameTable reportedIssuers_;
    std::unordered_map<std::string, Breach> byProfile_;
    std::size_t profileBytes_ = 0;
};

/// Judges the objects of one chunk. A result is null if no rule is broken, and is valid until the next call. Its calls
/// throw Error.
class CertificateJudge final : public ObjectRules {
public:
    explicit CertificateJudge(CertificateRules& rules) : rules_(rules) {}

    const Breach* breachOf(const X509Object& object, const PublicKey& key) override;
    bool knows(const X509Object& crl) const { return rules_.knows(crl); }
    /// For the certificate of a CMS signer. Unless it `isVouchedFor` by a path, it stands for a loaded key.
    const Breach* breachOfSigner(const X509Object& certificate, bool isVouchedFor, const std::stop_token& stop);

private:
    struct Issuer {
        Revocations::Lists lists;
        bool constrainsNames = false;
    };

    const Breach* breachOfCertificate(const X509Object& certificate, const PublicKey& key);
    Breach breachOfCrl(const X509Object& crl, const PublicKey& key) const;
    const Breach* keep(Breach breach) { return (last_ = std::move(breach)) ? &last_ : nullptr; }

    CertificateRules& rules_;
    StringCache<Issuer> issuers_;
    StringCache<Breach> profiles_;
    StringCache<Breach> signers_;
    NameTable signersIssuers_;
    std::string identity_;
    Breach last_;
};

} // namespace sigmill
