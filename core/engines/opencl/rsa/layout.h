// Where things lie in a launch's buffers, in 32-bit words. kernels/rsa/launch.cl is the device's side.
#pragma once

#include "crypto/rsa/rsa_family.h"
#include "engines/runs.h"

namespace sigmill::opencl {

inline constexpr std::size_t headerWords = 12;
/// A kind's fields before its frame.
inline constexpr std::size_t kindFieldWords = 8;

/// The kernels load moduli, signatures, constants and tables as uint4, unchecked, and a kind's exponent as ulong. They
/// are aligned for that because the sections are, and `words` is a multiple of 4.
struct Layout {
    /// Of a number of the size class.
    std::size_t words;
    std::size_t records, keys, kinds, tiles, digestStride;

    /// Sections start on a 128-byte line.
    static constexpr std::size_t sectionAfter(std::size_t end) { return (end + 31) >> 5U << 5U; }

    constexpr std::size_t kind(std::size_t index) const {
        return sectionAfter(headerWords) + index * (words + kindFieldWords);
    }
    constexpr std::size_t tileKinds() const { return sectionAfter(kind(kinds)); }
    constexpr std::size_t recordKeys() const { return sectionAfter(tileKinds() + tiles); }
    constexpr std::size_t keyTables() const { return sectionAfter(recordKeys() + records); }
    constexpr std::size_t modulus(std::size_t key) const { return sectionAfter(keyTables() + keys) + key * words; }
    constexpr std::size_t signature(std::size_t record) const { return sectionAfter(modulus(keys)) + record * words; }
    constexpr std::size_t digest(std::size_t record) const {
        return sectionAfter(signature(records)) + record * digestStride;
    }
    constexpr std::size_t uploadWords() const { return digest(records); }

    /// In the buffer that `prepare_keys` fills.
    constexpr std::size_t keyConstants(std::size_t key) const { return key * (words + 4); }
    /// In the buffer of reduction tables, each `words / 4` strips of `words / 8 + 1` steps of 32 vectors.
    constexpr std::size_t table(std::size_t index) const { return index * (words >> 2U) * ((words >> 3U) + 1) * 128; }
    constexpr std::size_t blockWords() const { return sectionAfter(records) * (words + 1); }
};

static_assert(std::ranges::all_of(sizeClasses, [](unsigned bits) { return bits % 128 == 0; }));

/// The words that a digest of this kind takes in an upload, for numbers of `words` words.
std::size_t digestWords(const Kind& kind, std::size_t words);

/// Fills `out` with the `Kind` of kernels/rsa/launch.cl.
void writeKind(const Kind& kind, std::span<std::uint32_t> out);

} // namespace sigmill::opencl
