#include "syntax/asn1/x509_extensions.h"

#include <algorithm>
#include <array>

namespace sigmill {

// `parseX509` has walked over an object's extensions, so taking them again throws nothing.

std::optional<ByteView> findExtension(const X509Object& object, ExtensionId id) {
    for (DerReader extensions(object.extensions); !extensions.atEnd();)
        if (const Extension extension = takeExtension(extensions); extension.id() == id)
            return extension.value;
    return std::nullopt;
}

bool allowsUsage(const X509Object& certificate, unsigned bits) {
    int usages = 0;
    bool allows = true;
    for (DerReader extensions(certificate.extensions); allows && !extensions.atEnd();) {
        if (const Extension extension = takeExtension(extensions); extension.id() == ExtensionId::KeyUsage) {
            // The first byte counts the last one's unused bits.
            const ByteView usage = contentIfTagged(extension.value, DerTag::BitString);
            allows = ++usages == 1 && usage.size() >= 2 && usage[0] < 8 &&
                     (usage[1] & bits) >> (usage.size() == 2 ? usage[0] : 0) != 0;
        }
    }
    return allows;
}

bool isCaCertificate(const X509Object& object) {
    int constraints = 0;
    bool allows = object.kind == X509Object::Kind::Certificate;
    for (DerReader extensions(object.extensions); allows && !extensions.atEnd();) {
        if (const Extension extension = takeExtension(extensions); extension.id() == ExtensionId::BasicConstraints) {
            const ByteView isCa = contentIfTagged(contentIfTagged(extension.value, DerTag::Sequence), DerTag::Boolean);
            allows = ++constraints == 1 && isCa.size() == 1 && isCa[0] != 0;
        }
    }
    return allows && constraints == 1 && allowsUsage(object, KeyCertSign);
}

bool isCrlSignerCertificate(const X509Object& object) {
    return object.kind == X509Object::Kind::Certificate && allowsUsage(object, CrlSign) &&
           findExtension(object, ExtensionId::KeyUsage);
}

bool allowsSigningData(const X509Object& certificate) {
    using namespace std::string_view_literals;
    // Any; code, mail, time-stamps and documents (RFC 5280, 4.2.1.12; RFC 9336); Microsoft's and Adobe's for documents.
    constexpr std::array purposes{"\x55\x1d\x25\x00"sv,
                                  "\x2b\x06\x01\x05\x05\x07\x03\x03"sv,
                                  "\x2b\x06\x01\x05\x05\x07\x03\x04"sv,
                                  "\x2b\x06\x01\x05\x05\x07\x03\x08"sv,
                                  "\x2b\x06\x01\x05\x05\x07\x03\x24"sv,
                                  "\x2b\x06\x01\x04\x01\x82\x37\x0a\x03\x0c"sv,
                                  "\x2a\x86\x48\x86\xf7\x2f\x01\x01\x05"sv};
    if (!allowsUsage(certificate, DigitalSignature | NonRepudiation))
        return false;
    const auto extended = findExtension(certificate, ExtensionId::ExtendedKeyUsage);
    for (DerReader listed(contentIfTagged(extended.value_or(ByteView()), DerTag::Sequence)); !listed.atEnd();)
        if (std::ranges::find(purposes, asText(listed.take(DerTag::Oid).content)) != purposes.end())
            return true;
    return !extended;
}

bool isForTimeStamps(const X509Object& certificate) {
    const ByteView purposes = findExtension(certificate, ExtensionId::ExtendedKeyUsage).value_or(ByteView());
    return asText(contentIfTagged(purposes, DerTag::Sequence)) == "\x06\x08\x2b\x06\x01\x05\x05\x07\x03\x08";
}

std::vector<std::string> directoryNamesIn(ByteView generalNames) {
    constexpr DerTag directoryName{0xa4};
    std::vector<std::string> names;
    for (DerReader rest(generalNames); !rest.atEnd();)
        if (const DerElement name = rest.take(); name.tag == directoryName)
            names.push_back(canonicalName(DerReader(name.content).take(DerTag::Sequence).content));
    return names;
}

std::vector<std::string> crlIssuersNamedBy(const X509Object& certificate) {
    std::vector<std::string> names;
    const ByteView value = findExtension(certificate, ExtensionId::CrlDistributionPoints).value_or(ByteView());
    for (DerReader points(contentIfTagged(value, DerTag::Sequence)); !points.atEnd();)
        for (DerReader fields = points.enter(); !fields.atEnd();)
            if (const DerElement field = fields.take(); field.tag == DerTag::Explicit2)
                std::ranges::move(directoryNamesIn(field.content), std::back_inserter(names));
    return names;
}

} // namespace sigmill
