// Arithmetic modulo a fixed prime p, on one number in each lane of a vector.
//
// Limbs are shorter than their 64-bit words, and products are Montgomery's, with R = 2^(limbBits * limbCount). Numbers
// are not kept below p. Instead each type names the range of its values, in sixteenths of p, and every operation works
// out its result's range. A formula that could overflow therefore does not compile.
//
// `Lanes` has a `Vector` of 64-bit words, `limbBits`, the number of vector `registers`, and:
//   multiplyAdd(low, high, a, b)   adds a * b to a column and, if the multiplier splits products, the next one
//   lowProduct(a, b)               a * b, right in its lowest limb, for an `a` that may be longer than a limb
//   transpose(rows, at, out)       sets lane l of out[i] to rows[l][at + i], for i below 4
#pragma once

#include "base/unrolled.h"
#include "engines/simd/curves/constants.h"

namespace sigmill::lanes {

/// p, in the unit of ranges.
inline constexpr int whole = 16;

/// A value from `low` to below `high`, whose limbs may be negative or too long.
template <typename F, int low, int high>
struct Sum {
    typename F::Vector limbs[F::limbCount];
};

/// A value from 0 to below `high`, whose limbs have their proper length, as the multiplier needs them.
template <typename F, int high>
struct Number : Sum<F, 0, high> {
    static_assert(high <= F::headroom * whole, "The value may not fit the limbs");

    Number() = default;
    // Limb by limb, where the compiler would choose a slow string instruction.
    INLINED Number(const Number& other) { assign(other.limbs); }
    template <int lower>
    INLINED Number(const Number<F, lower>& other) {
        static_assert(lower <= high);
        assign(other.limbs);
    }
    INLINED Number& operator=(const Number& other) {
        assign(other.limbs);
        return *this;
    }

private:
    INLINED void assign(const typename F::Vector* from) {
        UNROLLED
        for (std::size_t i = 0; i < F::limbCount; ++i)
            this->limbs[i] = from[i];
    }
};

template <typename Lanes, const Constant& prime>
struct Field {
    using Vector = typename Lanes::Vector;
    static constexpr const Constant& modulus = prime;
    static constexpr unsigned bits = bitLength(prime);
    static constexpr unsigned limbBits = Lanes::limbBits;
    static constexpr std::size_t limbCount = bits / limbBits + 1;
    static constexpr std::size_t wordCount = (bits + 63) / 64;
    static constexpr std::uint64_t limbMask = (std::uint64_t{1} << limbBits) - 1;
    static constexpr Digits<limbCount> digits = balancedDigits<limbCount>(prime, limbBits);
    /// R / p is at least this.
    static constexpr int headroom = limbBits * limbCount - bits < 12 ? 1 << (limbBits * limbCount - bits) : 1 << 12;
    /// The range of what loops carry round. With room enough it is so wide that `settled` never has to reduce.
    static constexpr int resting = (headroom > 256 ? 8 : 2) * whole;

    using Canonical = Number<Field, whole>;
    using Element = Number<Field, resting>;

    /// value * 2^doublings. The default gives Montgomery's form.
    template <const Constant& value, std::size_t doublings = limbBits* limbCount>
    INLINED static Canonical constant() {
        static constexpr auto limbs = plainDigits<limbCount>(doubled(value, doublings, prime), limbBits);
        Canonical number;
        UNROLLED
        for (std::size_t i = 0; i < limbCount; ++i)
            number.limbs[i] = Vector{} + static_cast<std::uint64_t>(limbs.at[i]);
        return number;
    }

    static constexpr Constant unity{{1}};
    static constexpr Constant nought{};
    template <std::size_t exponent>
    INLINED static Canonical powerOfTwo() {
        return constant<unity, limbBits * limbCount + exponent>();
    }
    INLINED static Canonical zero() { return constant<nought, 0>(); }
    INLINED static Canonical one() { return powerOfTwo<0>(); }
    /// A product with this takes a number into Montgomery's form, and one with `outOfForm` back.
    INLINED static Canonical intoForm() { return powerOfTwo<limbBits * limbCount>(); }
    INLINED static Canonical outOfForm() { return constant<unity, 0>(); }

    /// The caller vouches for the range.
    template <int high = whole>
    INLINED static Number<Field, high> fromWords(const Vector* words) {
        Number<Field, high> number;
        UNROLLED
        for (std::size_t i = 0; i < limbCount; ++i) {
            const std::size_t word = i * limbBits / 64;
            const std::size_t shift = i * limbBits % 64;
            Vector limb = words[word] >> shift;
            if (shift + limbBits > 64 && word + 1 < wordCount)
                limb |= words[word + 1] << (64 - shift);
            number.limbs[i] = limb & limbMask;
        }
        return number;
    }

    INLINED static void toWords(const Canonical& number, Vector* words) {
        UNROLLED
        for (std::size_t i = 0; i < limbCount; ++i) {
            const std::size_t word = i * limbBits / 64;
            const std::size_t shift = i * limbBits % 64;
            words[word] = shift == 0 ? number.limbs[i] : words[word] | number.limbs[i] << shift;
            if (shift + limbBits > 64 && word + 1 < wordCount)
                words[word + 1] = number.limbs[i] >> (64 - shift);
        }
    }

    /// Column i's share of a sum of zero in which each column lends 2^loanBits to the one below. It keeps all columns
    /// but the last from going negative, so carries need no signed shift, which AVX2 lacks.
    INLINED static std::uint64_t loan(std::size_t i, std::size_t columns, unsigned loanBits) {
        const std::uint64_t amount = std::uint64_t{1} << loanBits;
        return (i + 1 < columns ? amount : 0) - (i > 0 ? amount >> limbBits : 0);
    }

    INLINED static void carry(Vector* out, Vector* columns) {
        UNROLLED
        for (std::size_t i = 0; i + 1 < limbCount; ++i) {
            out[i] = columns[i] & limbMask;
            columns[i + 1] += columns[i] >> limbBits;
        }
        out[limbCount - 1] = columns[limbCount - 1];
    }

    [[gnu::noinline]] static void multiply(Vector* out, const Vector* left, const Vector* right) {
        Vector columns[2 * limbCount];
        UNROLLED
        for (std::size_t i = 0; i < limbCount; ++i)
            open(columns, i);
        UNROLLED
        for (std::size_t i = 0; i < limbCount; ++i) {
            open(columns, limbCount + i);
            addRow(columns + i, left[i], right, 0);
            cancel(columns + i);
        }
        carry(out, columns + limbCount);
    }

    [[gnu::noinline]] static void square(Vector* out, const Vector* number) {
        Vector columns[2 * limbCount];
        UNROLLED
        for (std::size_t i = 0; i < limbCount; ++i)
            open(columns, i);
        Vector crossed[2 * limbCount];
        if constexpr (splits) {
            // A doubled limb would be too long for the multiplier, so the sums are doubled instead.
            UNROLLED
            for (Vector& column : crossed)
                column = Vector{};
            UNROLLED
            for (std::size_t i = 0; i < limbCount; ++i)
                addRow(crossed + i, number[i], number, i + 1);
        }
        UNROLLED
        for (std::size_t i = 0; i < limbCount; ++i) {
            open(columns, limbCount + i);
            Lanes::multiplyAdd(columns[2 * i], columns[2 * i + 1], number[i], number[i]);
            if constexpr (splits) {
                columns[2 * i] += crossed[2 * i] + crossed[2 * i];
                columns[2 * i + 1] += crossed[2 * i + 1] + crossed[2 * i + 1];
            } else {
                addRow(columns + i, number[i] + number[i], number, i + 1);
            }
            cancel(columns + i);
        }
        carry(out, columns + limbCount);
    }

private:
    static constexpr bool splits = limbBits > 32;
    // Whole products: a column takes limbCount from the factors, and as many of half the size and either sign from
    // the reduction, which its loan of 2^62 covers. Split products are far smaller.
    static_assert(splits || limbCount <= std::uint64_t{1} << (splits ? 0 : 62 - 2 * limbBits));

    INLINED static void open(Vector* columns, std::size_t i) { columns[i] = Vector{} + loan(i, 2 * limbCount, 62); }

    INLINED static void addRow(Vector* columns, Vector limb, const Vector* row, std::size_t first) {
        // With 16 registers, makes the compiler load the row again where it would spill columns to keep it.
        if constexpr (Lanes::registers <= 16)
            __asm__ volatile("" : "+r"(row));
        UNROLLED
        for (std::size_t j = 0; j < limbCount; ++j)
            if (j >= first)
                Lanes::multiplyAdd(columns[j], columns[j + 1], limb, row[j]);
    }

    /// Adds the multiple of p that clears the first column's limb, and passes its carry on.
    INLINED static void cancel(Vector* columns) {
        constexpr std::uint64_t factor = montgomeryFactor(prime.words[0]) & limbMask;
        // With a factor of 1, p's lowest digit is -1, and its product only takes away what the shift drops anyway.
        constexpr bool trivial = factor == 1;
        Vector quotient = trivial ? columns[0] : Lanes::lowProduct(columns[0], Vector{} + factor);
        if constexpr (!splits)
            quotient &= limbMask;
        UNROLLED
        for (std::size_t j = 0; j < limbCount; ++j) {
            const std::int64_t digit = trivial && j == 0 ? 0 : digits.at[j];
            if (digit > 0) {
                Lanes::multiplyAdd(columns[j], columns[j + 1], quotient, Vector{} + static_cast<std::uint64_t>(digit));
            } else if (digit < 0) {
                Vector low{};
                Vector high{};
                Lanes::multiplyAdd(low, high, quotient, Vector{} + static_cast<std::uint64_t>(-digit));
                columns[j] -= low;
                columns[j + 1] -= high;
            }
            if (j == 0)
                columns[1] += columns[0] >> limbBits;
        }
    }
};

} // namespace sigmill::lanes
