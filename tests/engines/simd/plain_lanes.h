#pragma once

#include "engines/simd/curves/lane_curve.h"
#include "engines/simd/rsa/lane_power.h"

namespace sigmill::test {

/// Two lanes of a multiplier in plain C++: IFMA's with limbs of 52 bits, and AVX2's or NEON's with shorter ones. Like
/// the instructions, it ignores the bits of a factor that it has no room for.
template <unsigned bits>
struct PlainLanes {
    using Vector = std::uint64_t __attribute__((vector_size(16)));
    static constexpr unsigned limbBits = bits;
    static constexpr unsigned registers = 16;
    static constexpr std::size_t tile = 10;
    static constexpr std::size_t strip = 5;
    static constexpr bool splits = bits > 32;
    static constexpr std::uint64_t mask = (std::uint64_t{1} << (splits ? 52 : 32)) - 1;

    static Vector lowProduct(Vector a, Vector b) { return (a & mask) * (b & mask) & (splits ? mask : UINT64_MAX); }

    /// Inlining it would only make the tests slow to compile.
    [[gnu::noinline]] static void multiplyAdd(Vector& low, Vector& high, Vector a, Vector b) {
        const __uint128_t first = __uint128_t{a[0] & mask} * (b[0] & mask);
        const __uint128_t second = __uint128_t{a[1] & mask} * (b[1] & mask);
        const Vector product{static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(second)};
        low += splits ? product & mask : product;
        if constexpr (splits)
            high += Vector{static_cast<std::uint64_t>(first >> 52), static_cast<std::uint64_t>(second >> 52)};
    }

    static bool any(Vector picked) { return (picked[0] | picked[1]) != 0; }

    static void transpose(const std::uint64_t* const* rows, std::size_t at, Vector* out) {
        for (std::size_t i = 0; i < 4; ++i)
            out[i] = Vector{rows[0][at + i], rows[1][at + i]};
    }
};

/// Over IFMA's limbs, for any processor.
extern const LaneArithmetic plainIfmaArithmetic;
extern const LaneCurves plainIfmaCurves;

} // namespace sigmill::test
