// Montgomery exponentiation of one number in each lane of a vector.
//
// Limbs are shorter than their 64-bit words, so a column adds up all of its products before it passes a carry on;
// `laneLayout` picks a length at which no column overflows. Since R > 4n, the product of two numbers below 2n is
// again below 2n, and only the final result needs a subtraction.
//
// A product is scanned a tile's width of columns at a time, with its reduction interleaved. The tiles on one
// anti-diagonal all fall into the same 2 * tile columns, which therefore stay in registers.
//
// `Lanes` has a `Vector` of 64-bit words, its longest `limbBits`, the `tile`, the `strip` of a tile that it holds in
// registers, and:
//   multiplyAdd(low, high, a, b)   adds a * b to a column and, if the multiplier splits products, the next one
//   lowProduct(a, b)               a * b, right in its lowest limb, for an `a` that may be longer than a limb
#pragma once

#include "base/unrolled.h"
#include "engines/simd/rsa/lane_power.h"

namespace sigmill {

template <typename Lanes>
class LaneMontgomery {
public:
    static void power(const LanePower& job) {
        const LaneMontgomery modulo(job);
        auto* result = reinterpret_cast<Vector*>(job.result);
        Vector* baseTimesR = modulo.carries_ + job.limbs;
        modulo.product<false>(baseTimesR, rows(job.base), rows(job.rSquared));
        const Vector* power = baseTimesR;
        for (int bit = 62 - __builtin_clzll(job.exponent); bit >= 0; --bit) {
            modulo.product<true>(result, power, power);
            power = result;
            // The last factor is the plain base, which takes the result out of Montgomery form.
            if ((job.exponent >> bit & 1) != 0)
                modulo.product<false>(result, result, bit == 0 ? rows(job.base) : baseTimesR);
        }
        modulo.subtractOnce(result);
    }

    static void multiply(const LanePower& job) {
        const LaneMontgomery modulo(job);
        auto* result = reinterpret_cast<Vector*>(job.result);
        modulo.product<false>(result, result, rows(job.base));
        modulo.subtractOnce(result);
    }

private:
    using Vector = typename Lanes::Vector;
    static constexpr std::size_t tile = Lanes::tile;
    using Columns = Vector[2 * tile];

    explicit LaneMontgomery(const LanePower& job)
        : limbBits_(Vector{} + job.limbBits), mask_(Vector{} + ((std::uint64_t{1} << job.limbBits) - 1)),
          factor_(*rows(job.factor)), limbs_(job.limbs), modulus_(rows(job.modulus)),
          quotient_(reinterpret_cast<Vector*>(job.scratch)), carries_(quotient_ + limbs_) {}

    static const Vector* rows(const std::uint64_t* words) { return reinterpret_cast<const Vector*>(words); }

    /// out = left * right / R. `out` may be either factor: its limbs are written after their last use.
    template <bool square>
    [[gnu::noinline]] void product(Vector* out, const Vector* left, const Vector* right) const {
        UNROLLED
        for (std::size_t k = 0; k < tile; ++k)
            carries_[k] = Vector{};
        for (std::size_t column = 0; column < 2 * limbs_; column += tile) {
            Columns sums;
            UNROLLED
            for (Vector& sum : sums)
                sum = Vector{};
            const std::size_t first = column < limbs_ ? 0 : column - limbs_ + tile;
            if constexpr (square)
                addSquare(sums, left, first, column);
            else
                addTiles(sums, left, right, first, column < limbs_ ? column + tile : limbs_, column);
            UNROLLED
            for (std::size_t k = 0; k < tile; ++k)
                sums[k] += carries_[k];
            addTiles(sums, quotient_, modulus_, first, column < limbs_ ? column : limbs_, column);
            if (column < limbs_)
                cancelColumns(sums, quotient_ + column);
            else
                storeColumns(sums, out + (column - limbs_));
            UNROLLED
            for (std::size_t k = 0; k < tile; ++k)
                carries_[k] = sums[tile + k];
        }
    }

    /// Adds the tiles that start at left[at] and right[column - at], for `at` from `first` to below `end`.
    [[gnu::always_inline]] static void addTiles(Columns& sums, const Vector* left, const Vector* right,
                                                std::size_t first, std::size_t end, std::size_t column) {
        for (std::size_t at = first; at < end; at += tile) {
            UNROLLED
            for (std::size_t strip = 0; strip < tile; strip += Lanes::strip)
                addStrip(sums + strip, left + at, right + (column - at + strip));
        }
    }

    [[gnu::always_inline]] static void addStrip(Vector* sums, const Vector* left, const Vector* right) {
        // Makes the compiler load the limbs again, where it would keep the last strip's and spill columns for them.
        __asm__ volatile("" : "+r"(left));
        Vector held[Lanes::strip];
        UNROLLED
        for (std::size_t j = 0; j < Lanes::strip; ++j)
            held[j] = right[j];
        UNROLLED
        for (std::size_t i = 0; i < tile; ++i) {
            UNROLLED
            for (std::size_t j = 0; j < Lanes::strip; ++j)
                Lanes::multiplyAdd(sums[i + j], sums[i + j + 1], left[i], held[j]);
        }
    }

    [[gnu::always_inline]] static void addRow(Vector* sums, Vector limb, const Vector* row, std::size_t first) {
        __asm__ volatile("" : "+r"(row));
        UNROLLED
        for (std::size_t j = first; j < tile; ++j)
            Lanes::multiplyAdd(sums[j], sums[j + 1], limb, row[j]);
    }

    /// Adds the products on one side of the diagonal, doubles the sums, and adds the diagonal itself.
    [[gnu::always_inline]] static void addSquare(Columns& sums, const Vector* number, std::size_t first,
                                                 std::size_t column) {
        const std::size_t middle = (column / tile + 1) / 2 * tile;
        addTiles(sums, number, number, first, middle, column);
        const Vector* diagonal = number + middle;
        const bool meetsDiagonal = 2 * middle == column;
        if (meetsDiagonal) {
            UNROLLED
            for (std::size_t i = 0; i < tile; ++i)
                addRow(sums + i, diagonal[i], diagonal, i + 1);
        }
        UNROLLED
        for (Vector& sum : sums)
            sum += sum;
        if (meetsDiagonal) {
            UNROLLED
            for (std::size_t i = 0; i < tile; ++i)
                Lanes::multiplyAdd(sums[2 * i], sums[2 * i + 1], diagonal[i], diagonal[i]);
        }
    }

    /// Adds the multiple of the modulus that clears the lower columns, and notes it in `quotient`.
    [[gnu::always_inline]] void cancelColumns(Columns& sums, Vector* quotient) const {
        UNROLLED
        for (std::size_t k = 0; k < tile; ++k) {
            const Vector digit = Lanes::lowProduct(sums[k], factor_) & mask_;
            quotient[k] = digit;
            addRow(sums + k, digit, modulus_, 0);
            sums[k + 1] += sums[k] >> limbBits_;
        }
    }

    [[gnu::always_inline]] void storeColumns(Columns& sums, Vector* out) const {
        UNROLLED
        for (std::size_t k = 0; k < tile; ++k) {
            out[k] = sums[k] & mask_;
            sums[k + 1] += sums[k] >> limbBits_;
        }
    }

    /// Brings a number below 2n to below n.
    void subtractOnce(Vector* number) const {
        Vector* difference = quotient_;
        Vector borrow{};
        for (std::size_t k = 0; k < limbs_; ++k) {
            const Vector limb = number[k] - modulus_[k] - borrow;
            difference[k] = limb & mask_;
            borrow = limb >> 63;
        }
        const Vector keep = -borrow;
        for (std::size_t k = 0; k < limbs_; ++k)
            number[k] = (number[k] & keep) | (difference[k] & ~keep);
    }

    Vector limbBits_;
    Vector mask_;
    Vector factor_;
    std::size_t limbs_;
    const Vector* modulus_;
    Vector* quotient_;
    /// The upper half of the columns, between one step of a product and the next.
    Vector* carries_;
};

template <typename Lanes>
constexpr LaneArithmetic arithmeticOver() {
    constexpr std::size_t laneBytes = sizeof(std::uint64_t);
    return {sizeof(typename Lanes::Vector) / laneBytes, Lanes::tile, Lanes::limbBits, LaneMontgomery<Lanes>::power,
            LaneMontgomery<Lanes>::multiply};
}

} // namespace sigmill
