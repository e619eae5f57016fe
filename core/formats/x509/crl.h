// What a CRL says beyond its signature (RFC 5280, 5).
#pragma once

#include "base/note.h"
#include "crypto/public_key.h"
#include "syntax/asn1/x509_extensions.h"

#include <set>

namespace sigmill {

struct CrlEntry {
    static constexpr std::uint8_t certificateHold = 6;
    static constexpr std::uint8_t removeFromCrl = 8;

    ByteView whole;
    ByteView serial;
    ByteView date;
    std::uint8_t reasonCode = 0;
    /// The content of its GeneralNames, which also holds for the entries that follow.
    std::optional<ByteView> certificateIssuer;
    /// Other than `certificateIssuer`.
    bool hasCriticalExtension = false;
};

/// Throws Error.
CrlEntry takeCrlEntry(DerReader& entries);

struct Crl {
    /// Sets `damage` instead of throwing.
    Crl(const X509Object& crl, std::int64_t time);

    /// Its DER without a signature, and with no entry but `criticalEntry`. OpenSSL would need 200 bytes for each.
    Bytes withoutEntries() const;

    X509Object object;
    /// In canonical form.
    std::string issuer;
    std::int64_t thisUpdate = 0;
    bool isCurrent = false;
    ByteView number;
    /// Its issuingDistributionPoint. Empty if it is for all of its issuer's certificates.
    ByteView scope;
    bool isDelta = false;
    bool isIndirect = false;
    /// Why it cannot be read. Empty if it can.
    Note damage;

    // Set by `Revocations`.
    bool isLoaded = false;
    /// Null unless a key that counts has signed it.
    KeyRef signer;
    /// The signer has a certificate in the issuer's name; and one that another key signed, as a CA's key for CRLs has.
    bool signerHasName = false;
    bool signerIsDelegate = false;
    /// Its own issuer, and the others that an indirect one has entries for.
    std::set<std::string> listedIssuers;
    /// The first that has a critical extension, which makes the CRL unusable for a path.
    ByteView criticalEntry;
};

} // namespace sigmill
