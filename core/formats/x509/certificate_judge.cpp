#include "formats/x509/certificate_judge.h"

#include "base/byte_cursor.h"
#include "formats/x509/object_records.h"
#include "formats/x509/plain_leaf.h"

#include <algorithm>

namespace sigmill {
namespace {

bool namesOtherKey(const Crl& crl, const X509Object& certificate) {
    return !crl.object.authorityKeyId.empty() && !certificate.authorityKeyId.empty() &&
           asText(crl.object.authorityKeyId) != asText(certificate.authorityKeyId);
}

std::vector<CrlScopes::Crl> crlsOfInput(const Revocations& revocations) {
    std::vector<CrlScopes::Crl> others;
    for (const Crl& crl : revocations.crls())
        if (!crl.object.entries.empty() && !revocations.find(crl.object)->isLoaded)
            others.push_back({crl.object.whole, crl.listedIssuers, excerpt(shortName(crl.object.issuer))});
    return others;
}

} // namespace

CertificateRules::CertificateRules(const CertificatePool& crls, const IssuerKeys& keys, ReadContext& context,
                                   const std::stop_token& stop)
    : context_(context), keys_(keys), revocations_(crls, keys, context.options, stop),
      scope_(scopes_.open(crlsOfInput(revocations_), false, context.findings)) {
    reportUnreadCrls(context.options, context.findings);
    if (context.options.chains)
        authorities_.emplace(keys, revocations_, context.options, stop);
}

/// Also reports what they leave open. A loaded CRL is no record, so only a path's check would say that it is of no use.
Revocations::Lists CertificateRules::listsFor(const X509Object& certificate, const PublicKey& key, bool isPathChecked) {
    const std::string name = canonicalName(certificate.issuer);
    Revocations::Lists lists = revocations_.listsFor(name, key);
    scopes_.addIssuer(scope_, name, context_.findings);
    const bool isCovered = std::ranges::any_of(lists, &Revocations::List::hasCurrentCrl);
    for (const Crl& crl : revocations_.crlsOf(name)) {
        const bool isOthers = crl.signer ? *crl.signer != key : namesOtherKey(crl, certificate);
        if (isPathChecked || !crl.isLoaded || isOthers || (isCovered && crl.damage.empty()))
            continue;
        context_.findings.fail(
            Note(!crl.damage.empty() ? PHRASE("core", "The loaded CRL that %1 issued on %2 is damaged.")
                 : !crl.signer       ? PHRASE("core", "The loaded CRL of %1, dated %2, is not signed by its key.")
                 : crl.isDelta ? PHRASE("core", "The loaded CRL that %1 issued on %2 is a delta. Load its base too.")
                               : PHRASE("core", "The loaded CRL that %1 issued on %2 has expired or is not yet valid. "
                                                "Load a current one."),
                 excerpt(shortName(certificate.issuer)), timeText(crl.object.notBefore)));
    }
    if (!lists.empty())
        return lists;
    const std::scoped_lock lock(mutex_);
    if (const std::uint32_t known = reportedIssuers_.size();
        reportedIssuers_.add(NameKind::Subject, name + std::string(asText(key.numbers()))) == known)
        context_.findings.tally(PHRASE("core", "Issuers without a CRL, whose revocations are unknown: %2."), "", 1);
    return lists;
}

/// For a signer's certificate whose issuer's key is not known. A message need not bring that.
void CertificateRules::reportUncheckedCrls(const X509Object& certificate) {
    for (const Crl& crl : revocations_.crlsOf(canonicalName(certificate.issuer)))
        if (crl.isLoaded && !namesOtherKey(crl, certificate))
            context_.findings.fail(
                Note(PHRASE("core", "The loaded CRL of %1 cannot be checked. Add its issuer's certificate to --keys."),
                     excerpt(shortName(certificate.issuer))));
}

Breach CertificateRules::pathOfProfile(const std::string& profile, const X509Object& certificate,
                                       const PublicKey& key) {
    constexpr std::size_t mostBytes = std::size_t{16} << 20;
    std::unique_lock lock(mutex_);
    if (const auto known = byProfile_.find(profile); known != byProfile_.end())
        return known->second;
    lock.unlock();
    Breach breach = authorities_->check(certificate, key);
    lock.lock();
    if ((profileBytes_ += profile.size()) > mostBytes) {
        byProfile_.clear();
        profileBytes_ = 0;
    }
    return byProfile_[profile] = std::move(breach);
}

const Breach* CertificateJudge::breachOf(const X509Object& object, const PublicKey& key) {
    if (object.kind == X509Object::Kind::Certificate)
        return breachOfCertificate(object, key);
    return object.kind == X509Object::Kind::Crl ? keep(breachOfCrl(object, key)) : nullptr;
}

const Breach* CertificateJudge::breachOfCertificate(const X509Object& certificate, const PublicKey& key) {
    const Authorities* authorities = rules_.authorities();
    // Devices sign their own certificates by the million, so these are not counted as issuers. Without loaded keys,
    // they are not remembered either.
    if (asText(certificate.subject) == asText(certificate.issuer)) {
        if (rules_.context_.options.keys)
            rules_.scopes_.addIssuer(rules_.scope_, canonicalName(certificate.issuer), rules_.context_.findings);
        const Revocations& revocations = rules_.revocations_;
        const Breach* revoked =
            revocations.crls().empty()
                ? nullptr
                : keep(revocations.check(certificate, revocations.listsFor(canonicalName(certificate.issuer), key)));
        return revoked != nullptr || authorities == nullptr ? revoked : keep(authorities->check(certificate, key));
    }
    identity_.clear();
    putValue(identity_, reinterpret_cast<std::uintptr_t>(&key));
    putText(identity_, asText(certificate.issuer));
    const Issuer& issuer = issuers_.get(identity_, [&] {
        return Issuer{rules_.listsFor(certificate, key, authorities != nullptr),
                      authorities != nullptr && authorities->constrainsNames(key)};
    });
    if (!issuer.lists.empty())
        if (Breach revoked = rules_.revocations_.check(certificate, issuer.lists))
            return keep(std::move(revoked));
    if (authorities == nullptr)
        return nullptr;
    if (issuer.constrainsNames || !appendLeafProfile(certificate, identity_))
        return keep(authorities->check(certificate, key));
    const Breach& breach = profiles_.get(identity_, [&] { return rules_.pathOfProfile(identity_, certificate, key); });
    return breach ? &breach : nullptr;
}

Breach CertificateJudge::breachOfCrl(const X509Object& crl, const PublicKey& key) const {
    const Crl* known = rules_.revocations_.find(crl);
    if (known == nullptr && !crl.entries.empty())
        return {Reason::Unsupported,
                Note(PHRASE("core", "This CRL came too late for the certificates before it, far into "
                                    "a pipe or under another label. Load it with --keys."))};
    if (known != nullptr && !known->damage.empty())
        return {Reason::Malformed, known->damage};
    return rules_.authorities() != nullptr ? rules_.authorities()->check(crl, key) : Breach();
}

const Breach* CertificateJudge::breachOfSigner(const X509Object& certificate, bool isVouchedFor,
                                               const std::stop_token& stop) {
    const Authorities* authorities = rules_.authorities();
    if (authorities != nullptr && !allowsSigningData(certificate))
        return keep(
            {Reason::BadPath, Note(PHRASE("core", "The key usage of %1 is not for signing data, code, documents, "
                                                  "mail or time-stamps."),
                                   excerpt(shortName(certificate.subject)))});
    if (const std::uint32_t known = signersIssuers_.size();
        signersIssuers_.add(NameKind::Subject, asText(certificate.issuer)) == known)
        rules_.scopes_.addIssuer(rules_.scope_, canonicalName(certificate.issuer), rules_.context_.findings);
    if (isVouchedFor || (authorities == nullptr && rules_.revocations_.crls().empty()))
        return nullptr;
    const Breach& breach = signers_.get(asText(certificate.whole), [&] {
        const KeyRef key = signersOf(std::array{&certificate}, rules_.keys_, rules_.context_.options, stop).front();
        if (!key)
            rules_.reportUncheckedCrls(certificate);
        const Breach revoked =
            key ? rules_.revocations_.check(certificate, rules_.listsFor(certificate, *key, false)) : Breach();
        return revoked || authorities == nullptr || !rules_.context_.options.keys
                   ? revoked
                   : authorities->checkAnchor(certificate);
    });
    return breach ? &breach : nullptr;
}

} // namespace sigmill
