#include "formats/cms/cms_records.h"

#include "base/encoding.h"
#include "formats/cms/signed_content.h"
#include "formats/cms/signer_search.h"
#include "formats/x509/certificate_judge.h"
#include "formats/x509/object_records.h"
#include "input/trial.h"
#include "syntax/asn1/cms_file.h"
#include "syntax/asn1/openssl_objects.h"
#include "syntax/asn1/x509_extensions.h"
#include "syntax/refusal.h"

#include <algorithm>
#include <utility>

namespace sigmill {
namespace {

using Role = SignedData::Role;

/// For a SignedData without signers. Otherwise anyone could make a message pass by removing them.
void requirePlainBundle(const SignedData& data, const std::filesystem::path& path) {
    if (data.content && !data.content->empty())
        throw Error(Note(PHRASE("core", "The CMS object has content, but no signer.")));
    requireNoSignerByName(path);
    // RFC 5652, 5.2.
    if (!data.holdsPlainData())
        throw Error(Note(PHRASE("core", "The CMS object names a type of content, but has no signer.")));
    if (data.certificates.empty() && data.crls.empty())
        throw Error(Note(PHRASE("core", "The CMS object has no signer, no certificate and no CRL.")));
}

void requireListedDigest(const SignedData& data, const SignerInfo& signer) {
    const auto oidOf = [](ByteView identifier) { return asText(DerReader(identifier).take(DerTag::Oid).content); };
    if (std::ranges::find(data.digestAlgorithms, oidOf(signer.digestAlgorithm), oidOf) != data.digestAlgorithms.end())
        return;
    // One hash has two names.
    if (std::ranges::find(data.digestAlgorithms, digestAlgorithmOf(signer.digestAlgorithm), digestAlgorithmOf) ==
        data.digestAlgorithms.end())
        throw Error(Note(PHRASE("core", "The signer's digest algorithm is not among those that the message lists.")));
}

/// EdDSA's identifier names no hash, so nothing else keeps a weak one from standing for the content (RFC 8419, 3.1).
void requireEddsaDigest(const SignerInfo& signer, const IdentifiedAlgorithm& algorithm) {
    if (algorithm.choice.scheme != Scheme::Eddsa || !signer.signedAttributes)
        return;
    if (namesShake256(signer.digestAlgorithm) ? algorithm.curve != Curve::Ed448
                                              : digestAlgorithmOf(signer.digestAlgorithm) != Hash::Sha512)
        throw Refusal(Reason::Mismatch, Note(PHRASE("core", "With EdDSA the messageDigest must be SHA-512, or for "
                                                            "Ed448 SHAKE256.")));
}

/// RFC 3161, 2.4.2 and appendix A.
void requireImprint(const SignedData& token, const SignerInfo& signer) {
    if (token.role == Role::OtherTimeStamp)
        throw Refusal(Reason::Unsupported,
                      Note(PHRASE("core", "This time-stamp is about more than a signature, as an "
                                          "archive's is. --ignore-unsigned-attributes leaves it out.")));
    Bytes storage;
    const auto [algorithm, digest] = imprintOf(token, storage);
    if (asText(digestOf(digestAlgorithmOf(algorithm), token.stamped).view()) != asText(digest))
        throw Refusal(Reason::Mismatch, Note(PHRASE("core", "The time-stamp is that of another signature.")));
    if (!signer.signedAttributes || parseSignedAttributes(signer.signedAttributes->content).certificateHashes.empty())
        throw Error(Note(PHRASE("core", "The time-stamp lacks the hash of its signer's certificate.")));
}

} // namespace

void CmsParser::add(const SignedData& data, const Source& file, std::uint64_t line) {
    if (data.signers.empty())
        requirePlainBundle(data, file.path());
    const ReadOptions& options = records_.options();
    // The certificates of a time-stamp only lead to its signer. They often include some from roots that nobody loads.
    if (data.signers.empty() || (options.chains && data.role == Role::Message)) {
        addEmbedded(data.certificates, X509Object::Kind::Certificate, line);
        addEmbedded(data.crls, X509Object::Kind::Crl, line);
    } else {
        for (const DerElement& crl : data.crls)
            if (judge_ != nullptr && startsAsCrl(crl.whole) && !judge_->knows({.whole = crl.whole}))
                addEmbedded({&crl, 1}, X509Object::Kind::Crl, line);
    }
    if (data.signers.empty())
        return;
    certificates_ = embeddedCertificates(data);
    unsignedValues_ = 0;
    damage_ = data.role == Role::Countersignature ? Note() : damageIn(data);
    path_ = data.depth == 0 ? file.path() : std::filesystem::path();
    SignedContent content(data, path_, contents_, records_);
    for (std::size_t index = 0; index < data.signers.size(); ++index) {
        addSigner(data, index, content, line);
        if (!content.file().empty())
            records_.covers(content.file());
    }
    if (unsignedValues_ > 0)
        findings_.tally(PHRASE("core", "Unsigned attributes in %1, which nothing here vouches for: %2."), file.name(),
                        unsignedValues_);
    const auto addInner = [&](const SignedData& inner) { add(inner, file, line); };
    if (!options.ignoreUnsignedAttributes)
        forEachAttachedTo(data, addInner);
    forEachMessageIn(data, addInner);
}

/// No signature covers the lists, and other verifiers refuse a message if they cannot read them.
Note CmsParser::damageIn(const SignedData& data) {
    if (!std::ranges::all_of(data.digestAlgorithms, namesAHash))
        return Note(PHRASE("core", "The message lists a digest algorithm that is unknown."));
    for (std::size_t index = 0; index < certificates_.size(); ++index) {
        const DerElement& element = data.certificates[index];
        // RFC 5652, 10.2.2: attribute certificates are not read.
        const bool isOtherKind = element.tag == DerTag::Explicit1 || element.tag == DerTag::Explicit2;
        if (!isOtherKind && (!certificates_[index] || isWellFormed_.get(asText(element.whole), [&] {
                return decodeCertificateWithoutKey(element.whole) != nullptr;
            }) == 0))
            return Note(PHRASE("core", "A certificate in the message is damaged."));
    }
    for (const DerElement& element : data.crls) {
        // RFC 5652, 10.2.1: the other kind starts with its format, as an OCSP response does.
        if (element.tag == DerTag::Explicit1 && DerReader(element.content).nextIs(DerTag::Oid))
            continue;
        if (!decodeCrl(element.whole))
            return Note(PHRASE("core", "A CRL in the message is damaged."));
    }
    return {};
}

/// Adds exactly one record for each.
void CmsParser::addEmbedded(std::span<const DerElement> elements, X509Object::Kind kind, std::uint64_t line) {
    for (const DerElement& element : elements) {
        try {
            addX509Record(parseEmbedded(element, kind), line, issuers_, records_, judge_);
        } catch (const Error& error) {
            records_.reject({line}, reasonOf(error), error.note());
        }
    }
}

/// For a time-stamp or a countersignature, whose certificate is no record: the rule that its path breaks. If no key
/// counts, `choice` loses its keys and names the remedies.
Breach CmsParser::vouchFor(SignerChooser::Choice& choice, const SignedData& data, const SignerInfo& signer,
                           const AlgorithmChoice& algorithm) {
    const X509Object* certificate = choice.certificate ? &*choice.certificate : nullptr;
    const auto standing = [&] {
        const KeyRef issuer =
            signersOf({&certificate, 1}, issuers_.issuerKeys(), records_.options(), records_.stop()).front();
        return standingOf(*certificate, issuer, judge_, records_.options());
    };
    const auto hasSigned = [&](const ChosenKey& chosen) {
        const PublicKey& key = records_.keyOf(chosen);
        return isSignedBy(key, algorithm, derFormOf(key), signer.signature, signer.attributesAsSigned());
    };
    Breach breach =
        std::exchange(choice.needsVoucher, false) ? standings_.get(asText(certificate->whole), standing) : Breach();
    // A key without a certificate is only a guess, and most likely that of the message's signer.
    const bool isOthers =
        certificate == nullptr && signer.signedAttributes && std::ranges::none_of(choice.keys, hasSigned);
    if (choice.keys.empty() ? records_.keys().missing().reason == Reason::UnknownKey
                            : isOthers || (breach.reason == Reason::UnknownKey && breach.detail.empty()))
        choice = {records_.keys().none(
            Note(data.role == Role::Countersignature
                     ? PHRASE("core", "The countersigner %1 is not loaded. Add its certificate to --keys, or its CA's "
                                      "with --chains, or pass --ignore-unsigned-attributes.")
                     : PHRASE("core", "The time-stamping authority %1 is not loaded. Add its certificate to --keys, or "
                                      "its CA's with --chains, or pass --ignore-unsigned-attributes."),
                 id_)
                .tagged(NoteTag::MissingKey))};
    return breach;
}

/// The rule that a signer with this certificate breaks.
Breach CmsParser::breachOf(const SignedData& data, const X509Object& certificate, bool isVouchedFor) {
    if (const Breach* breach = judge_->breachOfSigner(certificate, isVouchedFor, records_.stop()))
        return *breach;
    if (data.role == Role::TimeStamp && !isForTimeStamps(certificate))
        return {Reason::BadPath, Note(PHRASE("core", "The key usage of %1 is not for time-stamps alone."),
                                      excerpt(shortName(certificate.subject)))};
    return {};
}

/// Adds exactly one record.
void CmsParser::addSigner(const SignedData& data, std::size_t index, SignedContent& content, std::uint64_t line) {
    Claim claim{.place = {line}, .ecdsaForm = SignatureForm::Der};
    SignerChooser::Choice choice;
    Breach breach;
    try {
        const SignerInfo signer = parseSigner(data.signers[index]);
        unsignedValues_ +=
            signer.otherUnsignedValues + (records_.options().ignoreUnsignedAttributes ? signer.attached.size() : 0);
        const auto own = findSignersCertificate(signer, certificates_);
        const X509Object* certificate = own ? &*certificates_[*own] : nullptr;
        name(claim.place, signer, certificate, own.has_value());
        if (!damage_.empty())
            throw Error(damage_);
        const IdentifiedAlgorithm algorithm = signerAlgorithmOf(signer.signatureAlgorithm, signer.digestAlgorithm);
        if (data.role != Role::Countersignature)
            requireListedDigest(data, signer);
        if (data.role == Role::TimeStamp || data.role == Role::OtherTimeStamp)
            requireImprint(data, signer);
        requireEddsaDigest(signer, algorithm);
        const Family family = familyOf(*algorithm.choice.scheme);
        choice = own ? signers_.byCertificate(*certificate, family) : signers_.byName(signer, algorithm);
        const bool isVouchedFor = choice.needsVoucher;
        if (data.role != Role::Message)
            breach = vouchFor(choice, data, signer, algorithm.choice);
        claim.signature = signer.signature;
        claim.algorithm = algorithm.choice;
        claim.keys = choice.keys;
        if (own && choice.needsVoucher)
            claim.place.voucher = static_cast<std::uint16_t>(certificates_.size() - *own + data.crls.size() + index);
        // Otherwise the builder rejects the record before it looks at the content.
        if (!choice.keys.empty() && records_.checks(family)) {
            const bool isSigned = bindAttributes(data, signer, certificate, content, claim);
            const X509Object* shown = choice.certificate ? &*choice.certificate : isSigned ? certificate : nullptr;
            if (shown == nullptr) {
                id_ = content.file().filename().string();
                claim.place = {line, id_};
            } else if (certificate == nullptr || shown->whole.data() != certificate->whole.data()) {
                name(claim.place, signer, shown, own.has_value());
            }
            const X509Object* judged = choice.certificate ? &*choice.certificate : certificate;
            if (!breach && judge_ != nullptr && judged != nullptr)
                breach = breachOf(data, *judged, isVouchedFor);
            if (!breach && judge_ != nullptr)
                breach = manifests_.check(data, judged != nullptr ? judged->authorityKeyId : ByteView(), path_,
                                          records_.stop());
            claim.place.ifAccepted = breach.reason;
            claim.place.brokenRule = breach ? &breach.detail : nullptr;
        }
        records_.add(claim);
    } catch (const Error& error) {
        records_.reject(claim.place, reasonOf(error), error.note(), choice.keys.empty() ? nullptr : choice.keys.data());
    }
}

void CmsParser::name(Place& place, const SignerInfo& signer, const X509Object* certificate, bool isEmbedded) {
    constexpr std::size_t longestId = 256;
    const bool showsNumber = certificate == nullptr || (!isEmbedded && signer.names(*certificate));
    id_ = excerpt(showsNumber ? toHex(signer.subjectKeyId.value_or(signer.serial)) : shortName(certificate->subject),
                  longestId);
    place.id = id_;
    if (!records_.options().keepFields)
        return;
    issuer_ = nameText(certificate != nullptr ? certificate->issuer : signer.issuer);
    subject_ = certificate != nullptr ? nameText(certificate->subject) : "";
    fields_ = {issuer_, subject_};
    place.fields = &fields_;
}

/// Gives the claim its message (RFC 5652, 5.4), once the attributes agree with all that they stand for. Returns whether
/// they have the certificate's hash.
bool CmsParser::bindAttributes(const SignedData& data, const SignerInfo& signer, const X509Object* certificate,
                               SignedContent& content, Claim& claim) {
    if (!signer.signedAttributes) {
        content.putInto(claim);
        return false;
    }
    // RFC 5652, 11.4 forbids a countersignature a type, but Authenticode's have that of plain data.
    const SignedAttributes attributes =
        parseSignedAttributes(signer.signedAttributes->content, data.role == Role::Countersignature);
    if (!attributes.contentType.empty() && !std::ranges::equal(attributes.contentType, data.contentType))
        throw Refusal(Reason::Mismatch, Note(PHRASE("core", "The content's type is not the one that was signed.")));
    if (certificate != nullptr && !isBoundBy(attributes, *certificate))
        throw Refusal(Reason::Mismatch,
                      Note(PHRASE("core", "The signer's certificate is not the one in its signed attributes.")));
    content.requireDigest(signer.digestAlgorithm, attributes.messageDigest);
    attributes_ = signer.attributesAsSigned();
    claim.content = attributes_;
    return !attributes.certificateHashes.empty();
}

} // namespace sigmill
