// Certificates, CRLs and requests, as views into their DER. OpenSSL 3.0 decodes a certificate's key along with it,
// which takes several times as long as verifying its signature.
#pragma once

#include "base/bytes.h"

#include <optional>
#include <string>

namespace sigmill {

struct X509Object {
    enum class Kind : std::uint8_t { Certificate, Crl, Request };

    Kind kind = Kind::Certificate;
    ByteView whole;
    /// What was signed.
    ByteView signedPart;
    ByteView signature;
    /// How many bits of the signature's last byte its BIT STRING declares unused.
    std::uint8_t unusedBits = 0;
    /// The content of the AlgorithmIdentifier beside the signature and of the one in the signed part, which a request
    /// lacks and takes from the other.
    ByteView algorithm;
    ByteView signedAlgorithm;
    /// The content of each name. A request has no issuer, and a CRL has no subject and no key.
    ByteView issuer;
    ByteView subject;
    /// Only a certificate has one.
    ByteView serial;
    /// The whole elements: a certificate's validity, or a CRL's thisUpdate and nextUpdate. Empty where there is none.
    ByteView notBefore;
    ByteView notAfter;
    /// The content of the SubjectPublicKeyInfo.
    ByteView keyInfo;
    /// Empty where the extension is missing.
    ByteView authorityKeyId;
    ByteView subjectKeyId;
    /// The content of the list of extensions.
    ByteView extensions;
    /// The content of a CRL's list of revoked certificates.
    ByteView entries;
};

/// Whether `der`, which may be cut short, starts as one of the three does, and as no key does.
bool startsAsX509(ByteView der);

/// Whether `der`, which may be cut short, starts as a CRL does.
bool startsAsCrl(ByteView der);

/// Reads exactly one object (RFC 5280, 4.1 and 5.1; RFC 2986, 4). Throws Error.
X509Object parseX509(ByteView der);

/// The same for the `signedPart` alone.
X509Object parseSignedPart(ByteView der);

/// A certificate's name under `NameKind::IssuerAndSerial`, from the contents of both. Throws Error.
std::string issuerAndSerial(ByteView issuer, ByteView serial);

/// Equal for two names exactly when OpenSSL's `X509_NAME_cmp` finds them equal. Throws Error.
std::string canonicalName(ByteView name);

/// The common name, or else the last attribute, in UTF-8. Throws Error.
std::string shortName(ByteView name);

/// Whether OpenSSL is sure to read it: each value is sound text of a usual type.
bool isPlainName(ByteView name);

/// The whole name as RFC 4514 writes it, in UTF-8. Empty if OpenSSL cannot read it.
std::string nameText(ByteView name);

/// Whether a time has one of the two spellings of RFC 5280, 4.1.2.5.
bool hasStrictTimeForm(ByteView time);

/// A UTCTime or GeneralizedTime in seconds since 1970. None if it is missing or is no time.
std::optional<std::int64_t> secondsOf(ByteView time);

} // namespace sigmill
