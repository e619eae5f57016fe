#include "formats/x509/plain_leaf.h"

#include "crypto/bad_key.h"
#include "crypto/curves/curve_group.h"
#include "syntax/asn1/identifiers.h"
#include "syntax/asn1/x509_extensions.h"

#include <algorithm>

namespace sigmill {
namespace {

bool isWholeElement(ByteView element, DerTag tag) {
    const auto header = derHeader(element);
    return header && DerTag{element[0]} == tag && header->size + header->contentSize == element.size();
}

/// Mail addresses, DNS names, URIs and IP addresses, which OpenSSL takes as any bytes, and Microsoft's UPN.
bool hasOnlyPlainNames(ByteView value) {
    if (!isWholeElement(value, DerTag::Sequence))
        return false;
    for (DerReader names = DerReader(value).enter(); !names.atEnd();) {
        const DerElement name = names.take();
        const auto tag = static_cast<std::uint8_t>(name.tag);
        if (tag == 0x81 || tag == 0x82 || tag == 0x86 || tag == 0x87)
            continue;
        DerReader other(name.content);
        if (name.tag != DerTag::Explicit0 || !isSoundOid(other.take(DerTag::Oid).content) ||
            !isWholeElement(other.take(DerTag::Explicit0).content, DerTag::Utf8String) || !other.atEnd())
            return false;
    }
    return true;
}

/// Whether path validation reads the value, and not only sees that it is there.
bool isReadByOpenSsl(const Extension& extension) {
    using enum ExtensionId;
    constexpr std::array read{
        KeyUsage,       BasicConstraints, NameConstraints,   CrlDistributionPoints, CertificatePolicies,
        PolicyMappings, AuthorityKeyId,   PolicyConstraints, ExtendedKeyUsage,      InhibitAnyPolicy};
    if (extension.id() != Other)
        return std::ranges::find(read, extension.id()) != read.end();
    // RFC 3779's addresses and AS numbers, RFC 3820's proxies, and Netscape's type of certificate.
    const std::string_view oid = asText(extension.oid);
    if (oid.size() == 8 && oid.starts_with("\x2b\x06\x01\x05\x05\x07\x01"))
        return oid.back() == 7 || oid.back() == 8 || oid.back() == 14;
    return oid == "\x60\x86\x48\x01\x86\xf8\x42\x01\x01";
}

bool holdsTwoNumbers(ByteView key) {
    DerReader numbers(contentIfTagged(key, DerTag::Sequence));
    return isWholeElement(key, DerTag::Sequence) && numbers.takeIf(DerTag::Integer) &&
           numbers.takeIf(DerTag::Integer) && numbers.atEnd();
}

/// OpenSSL takes any EdDSA key of the right length, and an ECDSA key only in one of SEC 1's forms.
bool holdsPoint(ByteView key, Curve curve) try {
    const CurveFacts& facts = factsOf(curve);
    if (facts.scheme == Scheme::Eddsa)
        return key.size() == facts.size;
    return key.size() != 2 * facts.size && !groupOf(curve).checkedKey(key).empty();
} catch (const BadKey&) {
    return false;
}

} // namespace

bool hasPlainKey(const X509Object& certificate) {
    using namespace std::string_view_literals;
    DerReader fields(certificate.keyInfo);
    DerReader algorithm = fields.enter();
    const ByteView bits = fields.take(DerTag::BitString).content;
    // OpenSSL looks at the key of a certificate that may have signed itself.
    if (!fields.atEnd() || bits.empty() || bits[0] != 0 || asText(certificate.subject) == asText(certificate.issuer))
        return false;
    std::string_view oid = asText(algorithm.take(DerTag::Oid).content);
    if (oid == "\x2a\x86\x48\x86\xf7\x0d\x01\x01\x01")
        return (algorithm.atEnd() || (asText(algorithm.take().whole) == "\x05\x00"sv && algorithm.atEnd())) &&
               holdsTwoNumbers(bits.subspan(1));
    const bool isEcdsa = oid == "\x2a\x86\x48\xce\x3d\x02\x01";
    if (isEcdsa && algorithm.nextIs(DerTag::Oid))
        oid = asText(algorithm.take().content);
    const auto curve = curveOfOid(oid, isEcdsa ? Scheme::Ecdsa : Scheme::Eddsa);
    return algorithm.atEnd() && curve && holdsPoint(bits.subspan(1), *curve);
}

bool appendLeafProfile(const X509Object& certificate, std::string& profile) try {
    const ByteView afterKey(std::to_address(certificate.keyInfo.end()), std::to_address(certificate.signedPart.end()));
    if (!isSoundInteger(certificate.serial) || !hasStrictTimeForm(certificate.notBefore) ||
        !hasStrictTimeForm(certificate.notAfter) || !isPlainName(certificate.subject) || !hasPlainKey(certificate) ||
        !(afterKey.empty() || isWholeElement(contentIfTagged(afterKey, DerTag::Explicit3), DerTag::Sequence)))
        return false;
    DerReader fields = DerReader(certificate.signedPart).enter();
    if (const auto version = fields.takeIf(DerTag::Explicit0))
        profile += asText(version->whole);
    fields.take();
    profile += asText(fields.take().whole);

    for (DerReader extensions(certificate.extensions); !extensions.atEnd();) {
        const DerElement element = DerReader(extensions).take();
        const Extension extension = takeExtension(extensions);
        if (extension.value.end() != element.content.end() ||
            (extension.id() == ExtensionId::SubjectKeyId && !isWholeElement(extension.value, DerTag::OctetString)) ||
            (extension.id() == ExtensionId::SubjectAltName && !hasOnlyPlainNames(extension.value)))
            return false;
        // Either the whole extension, or its identifier and whether it is critical. Their first tags differ.
        DerReader parts(element.content);
        const ByteView oid = parts.take().whole;
        const auto critical = parts.takeIf(DerTag::Boolean);
        const ByteView heading(oid.begin(), (critical ? critical->whole : oid).end());
        profile += asText(isReadByOpenSsl(extension) ? element.whole : heading);
    }
    return true;
} catch (const Error&) {
    return false;
}

} // namespace sigmill
