// The members of Authorities that judge one certificate or CRL.
#include "formats/x509/authorities.h"
#include "formats/x509/object_records.h"
#include "formats/x509/plain_leaf.h"
#include "keys/key_encodings.h"

#include <algorithm>

namespace sigmill {
namespace {

std::string shownName(ByteView name) {
    return excerpt(shortName(name));
}

Breach brokenRule(ByteView ca, int error) {
    return {Reason::BadPath, Note(PHRASE("core", "The path through the CA %1 breaks a rule: %2."), shownName(ca),
                                  X509_verify_cert_error_string(error))};
}

bool isSelfIssued(const X509Object& certificate) {
    return canonicalName(certificate.subject) == canonicalName(certificate.issuer);
}

bool hasOwnKey(const X509Object& certificate, const PublicKey& key) try {
    return *keyFromKeyInfo(certificate.keyInfo).key == key;
} catch (const Error&) {
    return false;
}

/// RFC 5280, 6.3.3 (b) (1) and (f).
Breach checkCrlSigner(const X509Object& crl, const X509Object& signer) {
    if (canonicalName(crl.issuer) != canonicalName(signer.subject))
        return brokenRule(signer.subject, X509_V_ERR_SUBJECT_ISSUER_MISMATCH);
    return allowsUsage(signer, CrlSign) ? Breach() : brokenRule(signer.subject, X509_V_ERR_KEYUSAGE_NO_CRL_SIGN);
}

} // namespace

X509* Authorities::Authority::forOpenSsl() const {
    std::call_once(decoded.once, [this] { decoded.handle = decodeCertificate(certificate.whole); });
    return decoded.handle.get();
}

Breach Authorities::Authority::standingForCrls() const {
    bool counts = !standing;
    for (const Authority* next = this; next != nullptr; next = next->parent)
        counts = counts && next->crlSigners.empty();
    return counts ? Breach() : brokenRule(certificate.subject, X509_V_ERR_CRL_PATH_VALIDATION_ERROR);
}

X509_CRL* Authorities::forOpenSsl(const Crl& crl) const {
    auto& decoded = crls_[static_cast<std::size_t>(&crl - revocations_.crls().data())];
    std::call_once(decoded.once, [&] { decoded.handle = decodeCrl(crl.withoutEntries()); });
    return decoded.handle.get();
}

Breach Authorities::checkAnchor(const X509Object& certificate) const {
    if (timelinessOf(certificate, options_.documentTime()) == Reason::None)
        return {};
    return {Reason::BadPath,
            Note(PHRASE("core", "The trust anchor %1 has expired or is not yet valid: it counts from %2 to %3."),
                 shownName(certificate.subject), timeText(certificate.notBefore), timeText(certificate.notAfter))};
}

Breach Authorities::check(const X509Object& object, const PublicKey& key) const {
    return findPath(object, key, nullptr);
}

/// Tries each valid certificate of the key, since a CA may be certified more than once. `link` is given
/// while the CAs are being judged, and receives what served.
Breach Authorities::findPath(const X509Object& object, const PublicKey& key, Link* link) const {
    constexpr int mostTried = 16;
    const bool isCrl = object.kind == X509Object::Kind::Crl;
    const std::vector<const Authority*> issuers = withKey(key);
    if (issuers.empty() && options_.keys && options_.keys->find(key) != nullptr)
        return isCrl ? Breach() : checkPath(object, key, nullptr, link);
    const auto itself = std::ranges::find_if(issuers, [&](const Authority* one) {
        return !one->signer && asText(one->certificate.whole) == asText(object.whole);
    });
    if (itself != issuers.end() && (*itself)->isLoaded)
        return checkPath(object, key, *itself, nullptr);

    Breach first;
    int tried = 0;
    for (const Authority* issuer : issuers) {
        if (issuer->standing || ++tried > mostTried)
            continue;
        Breach breach = isCrl ? checkCrlSigner(object, issuer->certificate) : checkPath(object, key, issuer, link);
        if (!breach && link != nullptr)
            link->parent = issuer;
        if (!breach)
            return {};
        if (!first)
            first = std::move(breach);
    }
    if (first)
        return first;
    if (!issuers.empty() && issuers.front()->isLoaded && !issuers.front()->signer)
        return issuers.front()->standing;
    const Note notValid(PHRASE("core", "The certificate of the issuer %1 is not valid under a key that counts."),
                        shownName(object.issuer));
    const bool hasCause = !issuers.empty() && issuers.front()->standing.reason != Reason::UnknownKey;
    return {Reason::UnknownKey, hasCause ? withCause(notValid, issuers.front()->standing.detail) : notValid};
}

/// Those of another CA of the same name are left out. One that nobody is known to have signed is not.
std::vector<const Crl*> Authorities::crlsFor(const X509Object& certificate, const PublicKey& key) const {
    const std::string issuer = canonicalName(certificate.issuer);
    std::vector<const Crl*> crls;
    for (const Crl& crl : revocations_.crlsOf(issuer))
        if (!crl.signer || *crl.signer == key || crl.signerIsDelegate)
            crls.push_back(&crl);
    for (const std::string& name : crlIssuersNamedBy(certificate))
        for (const Crl& crl : name != issuer ? revocations_.crlsOf(name) : std::span<const Crl>())
            crls.push_back(&crl);
    return crls;
}

/// The certificates of the CRLs' keys other than `key`, and those above them.
std::vector<const Authorities::Authority*> Authorities::signersOfCrls(std::span<const Crl* const> crls,
                                                                      const PublicKey& key) const {
    constexpr std::size_t most = 64;
    std::vector<const Authority*> signers;
    const auto add = [&](const KeyRef& signer) {
        for (const Authority* one : signer ? withKey(*signer) : std::vector<const Authority*>())
            if (signers.size() < most && std::ranges::count(signers, one) == 0 && one->forOpenSsl() != nullptr)
                signers.push_back(one);
    };
    for (const Crl* crl : crls)
        if (crl->signer && *crl->signer != key)
            add(crl->signer);
    for (std::size_t next = 0; next != signers.size();)
        add(signers[next++]->signer);
    return signers;
}

/// `issuer` is null under a bare key, and is the certificate's own entry if that is an anchor.
Breach Authorities::checkPath(const X509Object& certificate, const PublicKey& key, const Authority* issuer,
                              Link* link) const {
    if (!hasStrictTimeForm(certificate.notBefore) || !hasStrictTimeForm(certificate.notAfter))
        return brokenRule(certificate.issuer, hasStrictTimeForm(certificate.notBefore)
                                                  ? X509_V_ERR_ERROR_IN_CERT_NOT_AFTER_FIELD
                                                  : X509_V_ERR_ERROR_IN_CERT_NOT_BEFORE_FIELD);
    const bool isAnchor = issuer != nullptr ? asText(issuer->certificate.whole) == asText(certificate.whole)
                                            : isSelfIssued(certificate) && hasOwnKey(certificate, key);
    const OpenSslCertificate end = hasPlainKey(certificate) && !isSelfIssued(certificate)
                                       ? decodeCertificateWithoutKey(certificate.whole)
                                       : decodeCertificate(certificate.whole);
    PathQuestion question{
        .path = {end.get()}, .time = options_.documentTime().value_or(options_.now), .isIntermediate = link != nullptr};
    std::vector<const Authority*> above;
    for (const Authority* next = isAnchor ? nullptr : issuer; next != nullptr; next = next->parent) {
        above.push_back(next);
        question.path.push_back(next->forOpenSsl());
    }
    const PublicKey* bareKey = isAnchor ? nullptr : above.empty() ? &key : above.back()->signer.get();
    const X509Object& top = above.empty() ? certificate : above.back()->certificate;
    const OpenSslCertificate standIn = bareKey != nullptr ? anchorForBareKey(bareKey->spki(), top) : nullptr;
    if (bareKey != nullptr)
        question.path.push_back(standIn.get());
    if (std::ranges::count(question.path, nullptr) > 0)
        throw Error(Note(PHRASE("core", "OpenSSL cannot read the certificate, or one above it.")));

    const std::vector<const Crl*> crls = isAnchor ? std::vector<const Crl*>() : crlsFor(certificate, key);
    for (const Crl* crl : crls) {
        if (!crl->damage.empty() || forOpenSsl(*crl) == nullptr)
            return {Reason::BadPath, Note(PHRASE("core", "A CRL of %1 is damaged."), shownName(crl->object.issuer))};
        question.crls.push_back(forOpenSsl(*crl));
    }
    const std::vector<const Authority*> crlSigners = signersOfCrls(crls, key);
    for (const Authority* signer : crlSigners)
        question.crlSigners.push_back(signer->forOpenSsl());

    const PathAnswer answer = validatePath(question);
    if (answer.error != X509_V_OK) {
        const auto blamed = std::ranges::find_if(above, [&](const Authority* one) {
            if (answer.error == X509_V_ERR_PERMITTED_VIOLATION || answer.error == X509_V_ERR_EXCLUDED_VIOLATION)
                return findExtension(one->certificate, ExtensionId::NameConstraints).has_value();
            return answer.depth < question.path.size() && one->forOpenSsl() == question.path[answer.depth];
        });
        return brokenRule(blamed != above.end() ? (*blamed)->certificate.subject : certificate.issuer, answer.error);
    }
    return checkCrls(answer, crls, above, crlSigners, bareKey, link);
}

/// Each CRL that OpenSSL relied on must be signed by the key that it supposed, whose certificate must be valid.
Breach Authorities::checkCrls(const PathAnswer& answer, std::span<const Crl* const> crls,
                              std::span<const Authority* const> above, std::span<const Authority* const> others,
                              const PublicKey* bareKey, Link* link) const {
    std::vector<const Authority*> separate;
    for (const auto& [used, taken] : answer.crls) {
        const Crl& crl = **std::ranges::find(crls, used, [this](const Crl* one) { return forOpenSsl(*one); });
        const PublicKey* supposed = bareKey;
        if (const auto inPath = std::ranges::find(above, taken, &Authority::forOpenSsl); inPath != above.end())
            supposed = (*inPath)->key.get();
        else if (const auto other = std::ranges::find(others, taken, &Authority::forOpenSsl); other != others.end())
            supposed = separate.emplace_back(*other)->key.get();
        if (!crl.signer || supposed == nullptr || *crl.signer != *supposed)
            return brokenRule(crl.object.issuer, X509_V_ERR_CRL_SIGNATURE_FAILURE);
    }
    if (link != nullptr) {
        // Their turn may be still to come.
        link->crlSigners = std::move(separate);
        return {};
    }
    for (const Authority* signer : separate)
        if (Breach breach = signer->standingForCrls())
            return breach;
    return {};
}

} // namespace sigmill
