#include "syntax/asn1/cms.h"

#include "syntax/refusal.h"

#include <algorithm>

namespace sigmill {
namespace {

constexpr std::string_view idData = "\x2a\x86\x48\x86\xf7\x0d\x01\x07\x01";
constexpr std::string_view taggedIdSignedData = "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02";
constexpr std::string_view idContentType = "\x2a\x86\x48\x86\xf7\x0d\x01\x09\x03";
constexpr std::string_view idMessageDigest = "\x2a\x86\x48\x86\xf7\x0d\x01\x09\x04";
constexpr std::string_view idSigningCertificate = "\x2a\x86\x48\x86\xf7\x0d\x01\x09\x10\x02\x0c";
constexpr std::string_view idSigningCertificateV2 = "\x2a\x86\x48\x86\xf7\x0d\x01\x09\x10\x02\x2f";

constexpr auto berRules = DerReader::Rules::Ber;

std::vector<DerElement> elementsOf(const std::optional<DerElement>& list, std::size_t most) {
    std::vector<DerElement> elements;
    for (DerReader rest(list ? list->content : ByteView(), berRules); !rest.atEnd();) {
        if (elements.size() == most)
            throw Refusal(Reason::TooLarge,
                          Note(PHRASE("core", "A list in the CMS object has more than %1 entries."), most));
        elements.push_back(rest.take());
    }
    return elements;
}

void takeStringPieces(DerReader& fields, std::vector<ByteView>& pieces, int depth = 0) {
    constexpr int deepest = 5;
    if (depth < deepest && fields.nextIs(DerTag::ConstructedOctetString)) {
        for (DerReader inner = fields.enter(DerTag::ConstructedOctetString); !inner.atEnd();)
            takeStringPieces(inner, pieces, depth + 1);
    } else if (const ByteView piece = fields.take(DerTag::OctetString).content; !piece.empty()) {
        pieces.push_back(piece);
    }
}

void readEncapsulated(DerReader fields, SignedData& data) {
    data.contentType = fields.take(DerTag::Oid).content;
    if (fields.atEnd())
        return;
    DerReader content = fields.enter(DerTag::Explicit0);
    fields.finish();
    std::vector<ByteView>& pieces = data.content.emplace();
    // PKCS#7 has other types bare, and hashes them without their tag and length (RFC 2315, 9.3).
    if (!data.holdsPlainData() && content.nextIs(DerTag::Sequence))
        pieces.push_back(content.take().content);
    else
        takeStringPieces(content, pieces);
    content.finish();
}

SignedAttributes::CertificateHash firstCertificateHash(DerReader value, bool isV2) {
    DerReader first = value.enter().enter().enter();
    const auto algorithm = isV2 ? first.takeIf(DerTag::Sequence) : std::nullopt;
    return {isV2, algorithm ? algorithm->content : ByteView(), first.take(DerTag::OctetString).content};
}

/// Gives DerReader's error, which speaks of keys and certificates, the right subject.
template <typename Parse>
auto asCms(const Parse& parse) {
    try {
        return parse();
    } catch (const Refusal&) {
        throw;
    } catch (const Error&) {
        throw Error(Note(PHRASE("core", "The CMS or PKCS#7 data is damaged.")));
    }
}

} // namespace

bool SignedData::holdsPlainData() const {
    return asText(contentType) == idData;
}

std::string SignerInfo::name() const {
    return subjectKeyId ? std::string(asText(*subjectKeyId)) : issuerAndSerial(issuer, serial);
}

bool SignerInfo::names(const X509Object& certificate) const {
    if (subjectKeyId)
        return !subjectKeyId->empty() && std::ranges::equal(*subjectKeyId, certificate.subjectKeyId);
    return std::ranges::equal(serial, certificate.serial) &&
           (std::ranges::equal(issuer, certificate.issuer) ||
            canonicalName(issuer) == canonicalName(certificate.issuer));
}

bool startsAsSignedData(ByteView ber) {
    const auto header = isIndefinite(ber) ? DerHeader{2, 0} : derHeader(ber);
    return header && DerTag{ber[0]} == DerTag::Sequence &&
           asText(ber.subspan(header->size)).starts_with(taggedIdSignedData);
}

SignedData parseSignedData(ByteView ber) {
    // Each signer costs a pass over the content and the certificates, and `Record::voucher` must span all three lists.
    constexpr std::size_t mostSigners = 1000;
    constexpr std::size_t mostEmbedded = 30'000;
    return asCms([&] {
        DerReader whole(ber, berRules);
        DerReader info = whole.enter();
        whole.finish();
        if (asText(info.take(DerTag::Oid).whole) != taggedIdSignedData)
            throwDamagedDer();
        DerReader wrapper = info.enter(DerTag::Explicit0);
        info.finish();
        DerReader fields = wrapper.enter();
        wrapper.finish();

        SignedData data;
        fields.take(DerTag::Integer);
        for (const DerElement& algorithm : elementsOf(fields.take(DerTag::Set), mostSigners))
            data.digestAlgorithms.push_back(
                asText(DerReader(algorithm.whole, berRules).enter().take(DerTag::Oid).content));
        readEncapsulated(fields.enter(), data);
        data.certificates = elementsOf(fields.takeIf(DerTag::Explicit0), mostEmbedded);
        data.crls = elementsOf(fields.takeIf(DerTag::Explicit1), mostEmbedded);
        data.signers = elementsOf(fields.take(DerTag::Set), mostSigners);
        fields.finish();
        return data;
    });
}

SignerInfo parseSigner(const DerElement& signer) {
    return asCms([&] {
        DerReader fields = DerReader(signer.whole, berRules).enter();
        SignerInfo info;
        fields.take(DerTag::Integer);
        if (const auto keyId = fields.takeIf(DerTag::Implicit0)) {
            info.subjectKeyId = keyId->content;
        } else {
            DerReader name = fields.enter();
            info.issuer = name.take(DerTag::Sequence).content;
            info.serial = name.take(DerTag::Integer).content;
            name.finish();
        }
        info.digestAlgorithm = fields.take(DerTag::Sequence).content;
        if (const auto attributes = fields.takeIf(DerTag::Explicit0))
            info.signedAttributes = DerReader(attributes->whole).take();
        info.signatureAlgorithm = fields.take(DerTag::Sequence).content;
        info.signature = fields.take(DerTag::OctetString).content;
        if (fields.nextIs(DerTag::Explicit1))
            for (DerReader attributes = fields.enter(DerTag::Explicit1); !attributes.atEnd(); attributes.enter())
                ++info.unsignedAttributes;
        fields.finish();
        return info;
    });
}

SignedAttributes parseSignedAttributes(ByteView attributes) {
    SignedAttributes found;
    int types = 0;
    int digests = 0;
    asCms([&] {
        for (DerReader rest(attributes); !rest.atEnd();) {
            DerReader attribute = rest.enter();
            const std::string_view oid = asText(attribute.take(DerTag::Oid).content);
            DerReader values = attribute.enter(DerTag::Set);
            attribute.finish();
            for (; oid == idContentType && !values.atEnd(); ++types)
                found.contentType = values.take(DerTag::Oid).content;
            for (; oid == idMessageDigest && !values.atEnd(); ++digests)
                found.messageDigest = values.take(DerTag::OctetString).content;
            if (oid == idSigningCertificate || oid == idSigningCertificateV2)
                found.certificateHashes.push_back(firstCertificateHash(values, oid == idSigningCertificateV2));
        }
    });
    if (types != 1 || digests != 1)
        throw Error(Note(PHRASE("core", "The signed attributes must have one contentType and one messageDigest.")));
    return found;
}

X509Object parseEmbedded(const DerElement& element, X509Object::Kind kind) {
    if (element.tag != DerTag::Sequence)
        throw Refusal(Reason::Unsupported,
                      Note(PHRASE("core", "This embedded object is no X.509 certificate or CRL. It may be an attribute "
                                          "certificate or an OCSP response.")));
    const X509Object object = parseX509(element.whole);
    // A request counts under its own key, so it must not pass for a certificate.
    if (object.kind != kind)
        throwDamagedDer();
    return object;
}

} // namespace sigmill
