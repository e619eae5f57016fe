// The SignedData of CMS (RFC 5652, 5) and of PKCS#7 (RFC 2315, 9), as views into its BER.
#pragma once

#include "base/name_table.h"
#include "syntax/asn1/der.h"
#include "syntax/asn1/x509.h"

namespace sigmill {

struct SignedData {
    /// All but the first stand in the unsigned attributes of another's signer.
    enum class Role : std::uint8_t { Message, Countersignature, TimeStamp, OtherTimeStamp };

    /// The content of its object identifier.
    ByteView contentType;
    /// What the signers' digests are of, in pieces. None if it is detached.
    std::optional<std::vector<ByteView>> content;
    /// The content of each identifier.
    std::vector<ByteView> digestAlgorithms;
    // Each is parsed on its own, so that a damaged one spoils only its record.
    std::vector<DerElement> certificates;
    std::vector<DerElement> crls;
    std::vector<DerElement> signers;
    /// How many others it stands within.
    int depth = 0;
    Role role = Role::Message;
    /// For a time-stamp, the signature that it must be about.
    ByteView stamped;

    bool holdsPlainData() const;
    bool holdsSignedData() const;
    bool holdsTimeStamp() const;
    /// The message that a countersigner has signed, in effect, given the `signature` that it is on (RFC 5652, 11.4).
    SignedData countersigned(const DerElement& countersigner, ByteView signature) const;
    /// Attached content in one piece, which may be in `storage`.
    ByteView joinedContent(Bytes& storage) const;
};

struct SignerInfo {
    /// It names its certificate by the first two, or by the third.
    ByteView issuer;
    ByteView serial;
    std::optional<ByteView> subjectKeyId;
    /// The contents of the identifiers.
    ByteView digestAlgorithm;
    ByteView signatureAlgorithm;
    /// In DER, still with its implicit tag.
    std::optional<DerElement> signedAttributes;
    Bytes signature;
    /// The values of its unsigned attributes that are signatures themselves, and how many others there are.
    std::vector<std::pair<SignedData::Role, DerElement>> attached;
    std::size_t otherUnsignedValues = 0;
    /// What `name` has made. A huge one may be held against each of a message's certificates.
    mutable std::string knownName;

    // The name of its certificate's key in a KeySet. These three throw Error.
    NameKind nameKind() const { return subjectKeyId ? NameKind::KeyId : NameKind::IssuerAndSerial; }
    const std::string& name() const;
    bool names(const X509Object& certificate) const;
    /// With the tag of a set (RFC 5652, 5.4). It must have them.
    Bytes attributesAsSigned() const;
};

/// The signed attributes that bind a signature to something else.
struct SignedAttributes {
    /// Empty only in a countersignature.
    ByteView contentType;
    ByteView messageDigest;

    /// From signingCertificate or signingCertificateV2 (RFC 5035). An empty algorithm is SHA-1 for the first and
    /// SHA-256 for the second.
    struct CertificateHash {
        bool isV2 = false;
        ByteView algorithm;
        ByteView digest;
    };
    std::vector<CertificateHash> certificateHashes;
};

/// Whether `ber`, which may be cut short, starts as a ContentInfo with a SignedData does.
bool startsAsSignedData(ByteView ber);

// These throw Error or Refusal.
SignedData parseSignedData(ByteView ber);
/// The same from the content of the SignedData itself.
SignedData parseSignedDataFields(ByteView ber);
SignerInfo parseSigner(const DerElement& signer);
/// Takes the content of the set. It must have one message digest, and one content type unless it may be a
/// countersignature's.
SignedAttributes parseSignedAttributes(ByteView attributes, bool mayLackType = true);

struct MessageImprint {
    /// The content of its identifier.
    ByteView algorithm;
    ByteView digest;
};
/// What a time-stamp token is about (RFC 3161, 2.4.2). It may point into `storage`.
MessageImprint imprintOf(const SignedData& token, Bytes& storage);
/// One of a SignedData's `certificates` or `crls`, which must be of that kind.
X509Object parseEmbedded(const DerElement& element, X509Object::Kind kind);

} // namespace sigmill
