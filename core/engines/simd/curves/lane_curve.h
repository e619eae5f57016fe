// The seam between the simd engine and the curve code that is compiled for one instruction set. It holds plain data
// only: an inline function here could reach the rest of the program with those instructions in it.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sigmill {

/// A point on its curve, in words with the lowest first: x and then y at the field's length, or RFC 8032's encoding.
struct LanePoint {
    std::uint64_t words[12];
};

/// Numbers are in words, the lowest first.
struct LaneSignature {
    /// ECDSA's r and s, above 0 and below n, or EdDSA's R as it is encoded and S below L.
    std::uint64_t r[8];
    std::uint64_t s[8];
    /// ECDSA's leftmost bits of the digest, or the whole of EdDSA's hash of R, the key and the message.
    std::uint64_t digest[8];
    /// The key's table if the job has a `keyWindow`, and otherwise the words of its LanePoint.
    const std::uint64_t* key;
};

enum class LaneVerdict : std::uint8_t {
    Invalid = 0,
    Valid = 1,
    /// The lanes met a case that their formulas do not cover.
    Undecided,
};

struct LaneVerification {
    const LaneSignature* signatures;
    /// From 1 to the curve's `capacity`.
    std::size_t count;
    const std::uint64_t* generatorTable;
    unsigned generatorWindow;
    /// 0 for keys without tables.
    unsigned keyWindow;
    LaneVerdict* verdicts;
};

inline constexpr unsigned minWindow = 4;
inline constexpr unsigned maxWindow = 16;

/// A table of a point P with a window of w bits has scalarBits / w + 1 rows of 2^(w - 1) entries. Row i holds the
/// multiples of 2^(w i) P, from the first on.
struct LaneCurve {
    std::size_t lanes;
    /// The most signatures in a job. They share its inversions.
    std::size_t capacity;
    unsigned scalarBits;
    std::size_t entryWords;
    /// The bytes of `scratch`, which is aligned to 64.
    std::size_t scratchSize;
    void (*makeTable)(const LanePoint& point, unsigned window, std::uint64_t* table, void* scratch);
    void (*verify)(const LaneVerification& job, void* scratch);
};

struct LaneCurves {
    LaneCurve p256;
    LaneCurve p384;
    LaneCurve ed25519;
};

extern const LaneCurves avx2Curves;
extern const LaneCurves ifmaCurves;
extern const LaneCurves neonCurves;

} // namespace sigmill
