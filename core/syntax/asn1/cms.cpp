#include "syntax/asn1/cms.h"

#include "syntax/asn1/openssl_objects.h"
#include "syntax/refusal.h"

#include <openssl/asn1.h>

#include <algorithm>

namespace sigmill {
namespace {

constexpr std::string_view idData = "\x2a\x86\x48\x86\xf7\x0d\x01\x07\x01";
constexpr std::string_view taggedIdSignedData = "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02";
constexpr std::string_view idContentType = "\x2a\x86\x48\x86\xf7\x0d\x01\x09\x03";
constexpr std::string_view idMessageDigest = "\x2a\x86\x48\x86\xf7\x0d\x01\x09\x04";
constexpr std::string_view idSigningTime = "\x2a\x86\x48\x86\xf7\x0d\x01\x09\x05";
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

ByteView takeSoundOid(DerReader& fields) {
    const ByteView oid = fields.take(DerTag::Oid).content;
    if (!isSoundOid(oid))
        throwDamagedDer();
    return oid;
}

/// For an element of any type.
void requireSoundValue(const DerElement& value) {
    const bool isNull = value.tag == DerTag::Null && value.content.empty();
    if (!isNull && !decodeDer<d2i_ASN1_TYPE, ASN1_TYPE_free>(value.whole))
        throwDamagedDer();
}

void readEncapsulated(DerReader fields, SignedData& data) {
    data.contentType = takeSoundOid(fields);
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

/// An algorithm's identifier is an OID and at most one more element.
ByteView takeIdentifier(DerReader& outer) {
    const ByteView content = outer.take(DerTag::Sequence).content;
    DerReader fields(content, berRules);
    takeSoundOid(fields);
    if (!fields.atEnd())
        requireSoundValue(fields.take());
    fields.finish();
    return content;
}

/// None for a value that is no signature.
std::optional<SignedData::Role> roleOf(std::string_view attribute, const DerElement& value) {
    using enum SignedData::Role;
    // RFC 5652, 11.4; RFC 3161, appendix A; and Authenticode's time-stamp and second signature.
    constexpr std::array<std::pair<std::string_view, SignedData::Role>, 4> roles{{
        {"\x2a\x86\x48\x86\xf7\x0d\x01\x09\x06", Countersignature},
        {"\x2a\x86\x48\x86\xf7\x0d\x01\x09\x10\x02\x0e", TimeStamp},
        {"\x2b\x06\x01\x04\x01\x82\x37\x03\x03\x01", TimeStamp},
        {"\x2b\x06\x01\x04\x01\x82\x37\x02\x04\x01", Message},
    }};
    for (const auto& [oid, role] : roles)
        if (oid == attribute)
            return role;
    return startsAsSignedData(value.whole) ? std::optional(OtherTimeStamp) : std::nullopt;
}

/// They are not signed, so nothing else would notice damage in them.
void readUnsignedAttributes(DerReader attributes, SignerInfo& signer) {
    // RFC 5652, 11, and RFC 5035.
    constexpr std::array mustBeSigned{idContentType, idMessageDigest, idSigningTime, idSigningCertificate,
                                      idSigningCertificateV2};
    while (!attributes.atEnd()) {
        DerReader attribute = attributes.enter();
        const std::string_view oid = asText(takeSoundOid(attribute));
        if (std::ranges::find(mustBeSigned, oid) != mustBeSigned.end())
            throwDamagedDer();
        for (DerReader values = attribute.enter(DerTag::Set); !values.atEnd();) {
            const DerElement value = values.take();
            requireSoundValue(value);
            if (const auto role = roleOf(oid, value))
                signer.attached.emplace_back(*role, value);
            else
                ++signer.otherUnsignedValues;
        }
        attribute.finish();
    }
}

/// RFC 5652, 10.2.5.
void takeVersion(DerReader& fields) {
    if (const ByteView number = fields.take(DerTag::Integer).content; number.size() != 1 || number[0] > 5)
        throwDamagedDer();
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

bool SignedData::holdsSignedData() const {
    return asText(contentType) == taggedIdSignedData.substr(2);
}

bool SignedData::holdsTimeStamp() const {
    return asText(contentType) == "\x2a\x86\x48\x86\xf7\x0d\x01\x09\x10\x01\x04";
}

SignedData SignedData::countersigned(const DerElement& countersigner, ByteView signature) const {
    return {.contentType = asBytes(idData),
            .content = std::vector<ByteView>(1, signature),
            .certificates = certificates,
            .signers = {countersigner}};
}

ByteView SignedData::joinedContent(Bytes& storage) const {
    if (content->size() == 1)
        return content->front();
    if (storage.empty())
        for (const ByteView piece : *content)
            storage.insert(storage.end(), piece.begin(), piece.end());
    return storage;
}

const std::string& SignerInfo::name() const {
    if (knownName.empty())
        knownName = subjectKeyId ? std::string(asText(*subjectKeyId)) : issuerAndSerial(issuer, serial);
    return knownName;
}

bool SignerInfo::names(const X509Object& certificate) const {
    if (subjectKeyId)
        return !subjectKeyId->empty() && std::ranges::equal(*subjectKeyId, certificate.subjectKeyId);
    return std::ranges::equal(serial, certificate.serial) &&
           (std::ranges::equal(issuer, certificate.issuer) || name() == issuerAndSerial(certificate.issuer, serial));
}

Bytes SignerInfo::attributesAsSigned() const {
    Bytes der(signedAttributes->whole.begin(), signedAttributes->whole.end());
    der.front() = static_cast<std::uint8_t>(DerTag::Set);
    return der;
}

bool startsAsSignedData(ByteView ber) {
    const auto header = isIndefinite(ber) ? DerHeader{2, 0} : derHeader(ber);
    return header && DerTag{ber[0]} == DerTag::Sequence &&
           asText(ber.subspan(header->size)).starts_with(taggedIdSignedData);
}

SignedData parseSignedData(ByteView ber) {
    return parseSignedDataFields(asCms([&] {
        DerReader whole(ber, berRules);
        const DerElement outer = whole.take(DerTag::Sequence);
        // Signers that reserve room for the object, as in a PDF, fill the rest with zeros.
        if (!withoutLeadingZeros(ber.subspan(outer.whole.size())).empty())
            throwDamagedDer();
        DerReader info(outer.content, berRules);
        if (asText(info.take(DerTag::Oid).whole) != taggedIdSignedData)
            throwDamagedDer();
        DerReader wrapper = info.enter(DerTag::Explicit0);
        info.finish();
        const ByteView fields = wrapper.take(DerTag::Sequence).content;
        wrapper.finish();
        return fields;
    }));
}

SignedData parseSignedDataFields(ByteView ber) {
    // Each signer costs a pass over the content and the certificates, and `Record::voucher` must span all three lists.
    constexpr std::size_t mostSigners = 1000;
    constexpr std::size_t mostEmbedded = 30'000;
    return asCms([&] {
        DerReader fields(ber, berRules);
        SignedData data;
        takeVersion(fields);
        for (const DerElement& element : elementsOf(fields.take(DerTag::Set), mostSigners)) {
            DerReader algorithm(element.whole, berRules);
            data.digestAlgorithms.push_back(takeIdentifier(algorithm));
        }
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
        takeVersion(fields);
        if (const auto keyId = fields.takeIf(DerTag::Implicit0)) {
            info.subjectKeyId = keyId->content;
        } else {
            DerReader name = fields.enter();
            info.issuer = name.take(DerTag::Sequence).content;
            info.serial = name.take(DerTag::Integer).content;
            name.finish();
            if (!isSoundInteger(info.serial) || (!isPlainName(info.issuer) && nameText(info.issuer).empty()))
                throwDamagedDer();
        }
        info.digestAlgorithm = takeIdentifier(fields);
        if (const auto attributes = fields.takeIf(DerTag::Explicit0))
            info.signedAttributes = DerReader(attributes->whole).take();
        info.signatureAlgorithm = takeIdentifier(fields);
        std::vector<ByteView> pieces;
        takeStringPieces(fields, pieces);
        for (const ByteView piece : pieces)
            info.signature.insert(info.signature.end(), piece.begin(), piece.end());
        if (fields.nextIs(DerTag::Explicit1))
            readUnsignedAttributes(fields.enter(DerTag::Explicit1), info);
        fields.finish();
        return info;
    });
}

SignedAttributes parseSignedAttributes(ByteView attributes, bool mayLackType) {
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
    if (types > 1 || (found.contentType.empty() && !mayLackType) || digests != 1)
        throw Error(Note(PHRASE("core", "The signed attributes must have one contentType and one messageDigest.")));
    return found;
}

MessageImprint imprintOf(const SignedData& token, Bytes& storage) {
    return asCms([&] {
        if (!token.holdsTimeStamp() || !token.content)
            throwDamagedDer();
        DerReader fields = DerReader(token.joinedContent(storage)).enter();
        if (asText(fields.take(DerTag::Integer).content) != "\x01")
            throwDamagedDer();
        fields.take(DerTag::Oid);
        DerReader imprint = fields.enter();
        return MessageImprint{takeIdentifier(imprint), imprint.take(DerTag::OctetString).content};
    });
}

X509Object parseEmbedded(const DerElement& element, X509Object::Kind kind) {
    if (element.tag != DerTag::Sequence)
        throw Refusal(Reason::Unsupported,
                      Note(PHRASE("core", "This embedded object is no X.509 certificate or CRL. It may be an attribute "
                                          "certificate or an OCSP response.")));
    const X509Object object = parseX509(element.whole);
    // A request signs itself, so it must not pass for a certificate.
    if (object.kind != kind)
        throwDamagedDer();
    return object;
}

} // namespace sigmill
