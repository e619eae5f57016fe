// The entries of a Certificate Transparency log (RFC 6962, 3.4 and 4.6; C2SP's static-ct-api), as views of their bytes.
#pragma once

#include "base/bytes.h"

#include <optional>
#include <string>

namespace sigmill {

struct LogEntry {
    /// The certificate, or the precertificate as it was submitted.
    ByteView certificate;
    /// For a precertificate, the TBSCertificate that the log made of it.
    std::optional<ByteView> loggedPart;
    /// For a precertificate, the SHA-256 of the key of the CA that will issue the certificate.
    ByteView issuerKeyHash;
    /// In a tile: the part that the log's tree holds.
    ByteView timestamped;
    /// Its issuers: certificates that each follow their length, or in a tile their SHA-256 hashes.
    ByteView chain;
    std::optional<std::uint64_t> index;
};

/// Reads the entry with which a data tile's `bytes` start, and returns its size: 0 if they end first. Throws Error.
std::size_t readTileEntry(ByteView bytes, LogEntry& entry);

/// From the two members of an entry of `get-entries`. `extraData` may be empty. Throws Error.
LogEntry readServedEntry(ByteView leafInput, ByteView extraData);

/// The first certificates of such an entry's chain.
std::vector<std::string> certificatesOf(ByteView chain, std::size_t most);

/// Whether the log's TBSCertificate is the precertificate's without its poison (RFC 6962, 3.2). Under a precertificate
/// signing certificate the log puts in that one's issuer, `finalIssuer`, and another key identifier.
bool isLoggedAsSigned(ByteView loggedPart, ByteView signedPart, ByteView finalIssuer = {});

} // namespace sigmill
