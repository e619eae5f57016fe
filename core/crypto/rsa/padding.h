// The blocks that signatures stand for. A block is s^e mod n, big-endian, at the modulus' length. A digest is an
// attempt's digest (see batch.h).
#pragma once

#include "crypto/rsa/rsa_key.h"

namespace sigmill {

inline constexpr std::size_t maxBlockSize = RsaKey::maxBits / 8;

/// Fills `block` with 00 01 FF..FF 00, `prefix` and `digest` (RFC 8017, 9.2). False if it is too short for that.
bool encodePkcs1(ByteView prefix, ByteView digest, ByteSpan block);

/// Fills `block` with EMSA-PSS (RFC 8017, 9.1.1) for the given salt, whatever `algorithm.salt` demands.
/// False if the modulus is too short for that.
bool encodePss(const RsaKey& key, const Algorithm& algorithm, ByteView digest, ByteView salt, ByteSpan block);

/// The length of the salt, if the block is well-formed PSS for some message under the algorithm's two hashes.
std::optional<std::size_t> pssSaltLength(const RsaKey& key, const Algorithm& algorithm, ByteView block);

/// Whether the block is right for the digest. For `fdh` that is the equation alone, without the gcd.
bool blockMatches(const RsaKey& key, const Algorithm& algorithm, ByteView block, ByteView digest);

} // namespace sigmill
