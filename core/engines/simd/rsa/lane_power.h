// The seam between the simd engine and the code that is compiled for one instruction set. It holds plain data only:
// an inline function in a header of those files could reach the rest of the program with their instructions in it.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sigmill {

/// base^exponent modulo each lane's own modulus. A number is `limbs` rows, the lowest first, and a row holds one word
/// for each lane. Rows are aligned to their size. R is 2^(limbBits * limbs) and exceeds four times every modulus.
struct LanePower {
    unsigned limbBits;
    /// A multiple of the arithmetic's tile.
    std::size_t limbs;
    /// Odd, and at least 3.
    std::uint64_t exponent;
    const std::uint64_t* modulus;
    /// One row: -1/modulus modulo 2^limbBits.
    const std::uint64_t* factor;
    const std::uint64_t* rSquared;
    /// Below the modulus, as the result will be.
    const std::uint64_t* base;
    std::uint64_t* result;
    /// Room for three numbers.
    std::uint64_t* scratch;
};

struct LaneArithmetic {
    std::size_t lanes;
    /// Limbs are multiplied in squares of this side.
    std::size_t tile;
    /// 52 for a multiplier that gives each product as two limbs. Any other gives it whole, and needs shorter limbs
    /// the more products a word has to add up.
    unsigned maxLimbBits;
    void (*power)(const LanePower&);
    /// result = result * base / R, whatever the exponent.
    void (*multiply)(const LanePower&);
};

extern const LaneArithmetic avx2Arithmetic;
extern const LaneArithmetic ifmaArithmetic;
extern const LaneArithmetic neonArithmetic;

} // namespace sigmill
