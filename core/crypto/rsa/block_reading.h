// What a recovered block says about how it was made. Only diagnoses parse blocks; verification never does.
#pragma once

#include "crypto/rsa/rsa_key.h"

namespace sigmill {

/// What follows the 00 01 FF..FF 00 of a PKCS#1 block, if it begins so.
std::optional<ByteView> pkcs1Payload(ByteView block);

/// The hash of a DigestInfo that leaves out the NULL parameters.
std::optional<Hash> hashOfDigestInfoWithoutNull(ByteView payload);

/// Whether the payload has the outline of a DigestInfo, whatever hash it names.
bool looksLikeDigestInfo(ByteView payload);

/// OpenSSL's name for the hash in a DigestInfo, such as "MD5", or its object identifier if it has no name.
std::optional<std::string> hashNamedIn(ByteView payload);

struct BlockReading {
    /// With a PSS salt as a number.
    Algorithm algorithm;
    /// A random block is very unlikely to look like this. If false, only a matching digest confirms the reading.
    bool convincing = true;
};

/// The PKCS#1 and PSS algorithms under which the block is well-formed, those nearest to `expected` first. A PSS block
/// shows only the length of its hash, so it has several.
std::vector<BlockReading> readBlock(const RsaKey& key, const Algorithm& expected, ByteView block);

} // namespace sigmill
