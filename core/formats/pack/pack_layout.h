// The bytes of a .sigpack, which docs/development/layouts.md describes. Numbers are little-endian.
#pragma once

#include "base/bytes.h"

#include <array>
#include <bit>

namespace sigmill::pack {

static_assert(std::endian::native == std::endian::little, "a pack's numbers are copied as they lie in memory");

/// The first byte is no text, and the last four change where line endings are converted.
inline constexpr std::string_view magic = "\x89SIGPACK\r\n\x1a\n";
/// Version 2 adds curves. Version 1 is the same without them.
inline constexpr std::uint32_t version = 2;
inline constexpr std::size_t preambleSize = magic.size() + sizeof version;

inline constexpr std::uint32_t maxBlockRecords = 2048;
inline constexpr std::uint32_t maxBlockBytes = 64 << 20;

/// What stands before each block's keys and records. A block without records ends the pack.
struct BlockHead {
    /// The number of records in all earlier blocks.
    std::uint64_t firstRecord = 0;
    std::uint32_t size = 0;
    std::uint16_t keyCount = 0;
    std::uint16_t recordCount = 0;
    std::uint64_t checksum = 0;
};
static_assert(std::has_unique_object_representations_v<BlockHead> && sizeof(BlockHead) == 24);

/// The content's XXH3, seeded with that of the head's other fields.
std::uint64_t checksum(const BlockHead& head, ByteView content);

inline constexpr std::uint16_t noKey = UINT16_MAX;

/// What a test vector file said of a record.
enum class Expectation : std::uint8_t { None, Valid, Invalid };

} // namespace sigmill::pack
