// The extensions of certificates, CRLs and their entries (RFC 5280, 4.2, 5.2 and 5.3).
#pragma once

#include "syntax/asn1/der.h"
#include "syntax/asn1/x509.h"

namespace sigmill {

/// The last number of an identifier under id-ce, 2.5.29.
enum class ExtensionId : std::uint8_t {
    Other = 0,
    SubjectKeyId = 14,
    KeyUsage = 15,
    SubjectAltName = 17,
    BasicConstraints = 19,
    CrlNumber = 20,
    ReasonCode = 21,
    DeltaCrlIndicator = 27,
    IssuingDistributionPoint = 28,
    CertificateIssuer = 29,
    NameConstraints = 30,
    CrlDistributionPoints = 31,
    CertificatePolicies = 32,
    PolicyMappings = 33,
    AuthorityKeyId = 35,
    PolicyConstraints = 36,
    ExtendedKeyUsage = 37,
    InhibitAnyPolicy = 54,
};

struct Extension {
    ByteView oid;
    bool isCritical = false;
    ByteView value;

    ExtensionId id() const {
        return oid.size() == 3 && oid[0] == 0x55 && oid[1] == 0x1d ? ExtensionId{oid[2]} : ExtensionId::Other;
    }
};

/// Throws Error.
[[gnu::always_inline]] inline Extension takeExtension(DerReader& extensions) {
    DerReader fields = extensions.enter();
    Extension extension{fields.take(DerTag::Oid).content};
    if (const auto critical = fields.takeIf(DerTag::Boolean))
        extension.isCritical = !withoutLeadingZeros(critical->content).empty();
    extension.value = fields.take(DerTag::OctetString).content;
    return extension;
}

/// The value of the object's first such extension.
std::optional<ByteView> findExtension(const X509Object& object, ExtensionId id);

/// Bits of the first byte of keyUsage.
enum KeyUsageBit : std::uint8_t { CrlSign = 0x02, KeyCertSign = 0x04, NonRepudiation = 0x40, DigitalSignature = 0x80 };

/// Whether a certificate has no keyUsage, or one with any of these bits. False if that is there twice or is damaged.
bool allowsUsage(const X509Object& certificate, unsigned bits);

/// Whether it is a certificate whose basicConstraints say CA, and that allows keyCertSign. False if either extension is
/// there twice or is damaged.
bool isCaCertificate(const X509Object& object);

/// Whether it is a certificate whose keyUsage has cRLSign.
bool isCrlSignerCertificate(const X509Object& object);

/// Whether its usages include signing data, code, documents, mail or time-stamps. Throws Error.
bool allowsSigningData(const X509Object& certificate);

/// Whether time-stamping is its one purpose (RFC 3161, 2.3).
bool isForTimeStamps(const X509Object& certificate);

/// The canonical forms of the directory names in the content of a GeneralNames. Throws Error.
std::vector<std::string> directoryNamesIn(ByteView generalNames);

/// Those that a certificate's distribution points give as cRLIssuer. Throws Error.
std::vector<std::string> crlIssuersNamedBy(const X509Object& certificate);

} // namespace sigmill
