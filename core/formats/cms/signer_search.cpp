#include "formats/cms/signer_search.h"

#include "formats/x509/object_records.h"
#include "keys/key_encodings.h"
#include "syntax/asn1/identifiers.h"

namespace sigmill {

Breach standingOf(const X509Object& certificate, const KeyRef& issuer, CertificateJudge* judge,
                  const ReadOptions& options) {
    if (!issuer)
        return {Reason::UnknownKey};
    if (Breach untimely = untimelinessOf(certificate, options.documentTime()))
        return untimely;
    const Breach* breach = judge != nullptr ? judge->breachOf(certificate, *issuer) : nullptr;
    return breach != nullptr ? *breach : Breach();
}

std::vector<std::optional<X509Object>> embeddedCertificates(const SignedData& data) {
    std::vector<std::optional<X509Object>> certificates(data.certificates.size());
    for (std::size_t index = 0; index < certificates.size(); ++index) {
        try {
            certificates[index] = parseEmbedded(data.certificates[index], X509Object::Kind::Certificate);
        } catch (const Error&) {
            continue;
        }
    }
    return certificates;
}

bool isBoundBy(const SignedAttributes& attributes, const X509Object& certificate) {
    return std::ranges::all_of(attributes.certificateHashes, [&](const SignedAttributes::CertificateHash& one) {
        const Hash hash = !one.algorithm.empty() ? digestAlgorithmOf(one.algorithm)
                          : one.isV2             ? Hash::Sha256
                                                 : Hash::Sha1;
        return std::ranges::equal(digestOf(hash, certificate.whole).view(), one.digest);
    });
}

std::optional<std::size_t> findSignersCertificate(const SignerInfo& signer,
                                                  std::span<const std::optional<X509Object>> certificates) {
    // A renewed certificate has the key identifier of the old one. Few are tried, since each costs a hash.
    constexpr std::size_t mostTried = 8;
    std::vector<std::size_t> named;
    for (std::size_t index = 0; index < certificates.size() && named.size() < mostTried; ++index)
        if (const auto& certificate = certificates[index]; certificate && signer.names(*certificate))
            named.push_back(index);
    if (named.size() > 1 && signer.signedAttributes) {
        const SignedAttributes attributes = parseSignedAttributes(signer.signedAttributes->content);
        for (const std::size_t index : named)
            if (isBoundBy(attributes, *certificates[index]))
                return index;
    }
    return named.empty() ? std::nullopt : std::optional(named.front());
}

void SignerSearch::note(const SignedData& data) {
    const auto certificates = embeddedCertificates(data);
    for (const DerElement& element : data.signers) {
        const SignerInfo signer = parseSigner(element);
        if (findSignersCertificate(signer, certificates))
            continue;
        const std::string& name = signer.name();
        if (name.empty() || (options_.keys && !options_.keys->named(signer.nameKind(), name).empty()))
            continue;
        const std::scoped_lock lock(mutex_);
        sought_.add(signer.nameKind(), name);
    }
}

void SignerSearch::offer(const X509Object& object) {
    if (object.kind == X509Object::Kind::Certificate &&
        (sought_.find(NameKind::KeyId, asText(object.subjectKeyId)) ||
         sought_.find(NameKind::IssuerAndSerial, issuerAndSerial(object.issuer, object.serial))))
        found_.add(object);
}

std::shared_ptr<const KeySet> SignerSearch::finish(const IssuerKeys& issuers, CertificateRules* rules,
                                                   const std::stop_token& stop) const {
    const std::vector<const X509Object*> certificates = found_.all();
    const std::vector<KeyRef> signers =
        options_.keys ? signersOf(certificates, issuers, options_, stop) : std::vector<KeyRef>();
    const auto judge = rules != nullptr ? std::make_unique<CertificateJudge>(*rules) : nullptr;
    KeySetBuilder keys;
    for (std::size_t index = 0; index < certificates.size(); ++index) {
        ListedKey listed;
        bool isValid = false;
        try {
            readDerKey(certificates[index]->whole, listed);
            isValid = !options_.keys || !standingOf(*certificates[index], signers[index], judge.get(), options_);
        } catch (const Error&) {
            continue;
        }
        const Candidate* same = options_.keys ? options_.keys->find(*listed.key) : nullptr;
        const auto add = [&](const Restriction& restriction) {
            const std::uint32_t key = keys.add(listed.key, listed.names, restriction);
            if (isValid)
                keys.addCertificate(key, listed.certificate);
        };
        if (same != nullptr)
            std::ranges::for_each(options_.keys->restrictions(*same), add);
        else if (isValid)
            add(listed.restriction);
    }
    return std::move(keys).finish();
}

} // namespace sigmill
