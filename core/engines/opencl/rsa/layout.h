// Where things lie in a launch's buffers, in 32-bit words. kernels/rsa/launch.cl is the device's side.
#pragma once

#include "crypto/rsa/rsa_family.h"
#include "engines/opencl/runtime/residue.h"
#include "engines/runs.h"

namespace sigmill::opencl {

inline constexpr std::size_t headerWords = 12;
/// A kind's fields before its frame.
inline constexpr std::size_t kindFieldWords = 8;

/// `Number` is std::size_t, or Residue to prove what holds for all launches.
template <typename Number>
struct BasicLayout {
    /// Of a number of the size class.
    Number words;
    Number records, keys, kinds, tiles, digestStride;

    /// Sections start on a 128-byte line.
    static constexpr Number sectionAfter(Number end) { return (end + 31) >> 5U << 5U; }

    constexpr Number kind(Number index) const { return sectionAfter(headerWords) + index * (words + kindFieldWords); }
    constexpr Number tileKinds() const { return sectionAfter(kind(kinds)); }
    constexpr Number recordKeys() const { return sectionAfter(tileKinds() + tiles); }
    constexpr Number keyTables() const { return sectionAfter(recordKeys() + records); }
    constexpr Number modulus(Number key) const { return sectionAfter(keyTables() + keys) + key * words; }
    constexpr Number signature(Number record) const { return sectionAfter(modulus(keys)) + record * words; }
    constexpr Number digest(Number record) const { return sectionAfter(signature(records)) + record * digestStride; }
    constexpr Number uploadWords() const { return digest(records); }

    /// In the buffer that `prepare_keys` fills.
    constexpr Number keyConstants(Number key) const { return key * (words + 4); }
    /// In the buffer of reduction tables, each `words / 4` strips of `words / 8 + 1` steps of 32 vectors.
    constexpr Number table(Number index) const { return index * (words >> 2U) * ((words >> 3U) + 1) * 128; }
    constexpr Number blockWords() const { return sectionAfter(records) * (words + 1); }
};

using Layout = BasicLayout<std::size_t>;

/// Whether `offset(layout, index)` is a multiple of `words` for every size class, launch and index.
template <typename Offset>
constexpr bool isAlwaysAligned(std::uint64_t words, Offset offset) {
    constexpr Residue any = Residue::unknown();
    return std::ranges::all_of(sizeClasses, [&](unsigned bits) {
        return (BasicLayout<Residue>{bits / 32, any, any, any, any, any}.*offset)(any).isMultipleOf(words);
    });
}

// The kernels load these as uint4, unchecked, at multiples of four words from these offsets. OpenCL aligns a buffer's
// own start for every built-in type.
static_assert(isAlwaysAligned(4, &BasicLayout<Residue>::modulus));
static_assert(isAlwaysAligned(4, &BasicLayout<Residue>::signature));
static_assert(isAlwaysAligned(4, &BasicLayout<Residue>::keyConstants));
static_assert(isAlwaysAligned(4, &BasicLayout<Residue>::table));
// A kind begins with a 64-bit exponent.
static_assert(isAlwaysAligned(2, &BasicLayout<Residue>::kind));
// Digests of 20 and 28 bytes lie back to back, so the kernels read them word by word.
static_assert(!isAlwaysAligned(4, &BasicLayout<Residue>::digest));

/// The words that a digest of this kind takes in an upload, for numbers of `words` words.
std::size_t digestWords(const Kind& kind, std::size_t words);

/// Fills `out` with the `Kind` of kernels/rsa/launch.cl.
void writeKind(const Kind& kind, std::span<std::uint32_t> out);

} // namespace sigmill::opencl
