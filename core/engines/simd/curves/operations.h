// The operations on a field's numbers, each with the range of its result.
#pragma once

#include "engines/simd/curves/field.h"

namespace sigmill::lanes {

template <typename F, int low, int high, int otherLow, int otherHigh>
INLINED auto operator+(const Sum<F, low, high>& left, const Sum<F, otherLow, otherHigh>& right) {
    Sum<F, low + otherLow, high + otherHigh> sum;
    UNROLLED
    for (std::size_t i = 0; i < F::limbCount; ++i)
        sum.limbs[i] = left.limbs[i] + right.limbs[i];
    return sum;
}

template <typename F, int low, int high, int otherLow, int otherHigh>
INLINED auto operator-(const Sum<F, low, high>& left, const Sum<F, otherLow, otherHigh>& right) {
    Sum<F, low - otherHigh, high - otherLow> difference;
    UNROLLED
    for (std::size_t i = 0; i < F::limbCount; ++i)
        difference.limbs[i] = left.limbs[i] - right.limbs[i];
    return difference;
}

template <typename F, int low, int high>
INLINED auto twice(const Sum<F, low, high>& sum) {
    return sum + sum;
}

/// Here and below, a mask has all bits set in the lanes that it picks, and none in the others.
template <typename F, int high>
INLINED auto negatedWhere(typename F::Vector mask, const Number<F, high>& number) {
    Sum<F, -high, high> result;
    UNROLLED
    for (std::size_t i = 0; i < F::limbCount; ++i)
        result.limbs[i] = (number.limbs[i] ^ mask) - mask;
    return result;
}

template <typename F, int high>
INLINED auto select(typename F::Vector mask, const Number<F, high>& picked, const Number<F, high>& otherwise) {
    Number<F, high> result;
    UNROLLED
    for (std::size_t i = 0; i < F::limbCount; ++i)
        result.limbs[i] = otherwise.limbs[i] ^ ((otherwise.limbs[i] ^ picked.limbs[i]) & mask);
    return result;
}

/// Adds `multiple` times p, and loans that outweigh every limb: a term's range is at least p wide, so there are at
/// most 64 terms.
template <int multiple, typename F, int low, int high>
INLINED void lift(typename F::Vector* columns, const Sum<F, low, high>& sum) {
    static_assert(high - low <= 64 * whole && multiple <= 64);
    UNROLLED
    for (std::size_t i = 0; i < F::limbCount; ++i)
        columns[i] = sum.limbs[i] + (static_cast<std::uint64_t>(multiple * F::digits.at[i]) +
                                     F::loan(i, F::limbCount, F::limbBits + 8));
}

/// A congruent number that can be a factor.
template <typename F, int low, int high>
INLINED auto carried(const Sum<F, low, high>& sum) {
    constexpr int multiple = (whole - 1 - low) / whole;
    typename F::Vector columns[F::limbCount];
    lift<multiple>(columns, sum);
    Number<F, high + multiple * whole> number;
    F::carry(number.limbs, columns);
    return number;
}

/// As `carried`, but within the range of an Element.
template <typename F, int low, int high>
INLINED auto settled(const Sum<F, low, high>& sum) {
    if constexpr (high + (whole - 1 - low) / whole * whole <= F::resting) {
        return carried(sum);
    } else {
        // The top limb's bits from p's length on are a quotient that is never too large, since the other limbs are
        // positive. Their loans and the gap between p and 2^bits leave far less than a sixteenth of p over.
        constexpr unsigned topBits = F::bits - (F::limbCount - 1) * F::limbBits;
        static_assert(topBits >= 20 && (std::int64_t{1} << topBits) - F::digits.at[F::limbCount - 1] <=
                                           std::int64_t{1} << (topBits - 20));
        typename F::Vector columns[F::limbCount];
        lift<-low / whole + 1>(columns, sum);
        const auto quotient = columns[F::limbCount - 1] >> topBits;
        UNROLLED
        for (std::size_t i = 0; i < F::limbCount; ++i) {
            if (F::digits.at[i] > 0)
                columns[i] -= quotient * static_cast<std::uint64_t>(F::digits.at[i]);
            else
                columns[i] += quotient * static_cast<std::uint64_t>(-F::digits.at[i]);
        }
        Number<F, whole + 1> number;
        F::carry(number.limbs, columns);
        return number;
    }
}

/// A Montgomery product is below left * right / R + p.
template <typename F, int left, int right>
using Product = Number<F, whole + (left * right + whole * F::headroom - 1) / (whole * F::headroom)>;

template <typename F, int high, int otherHigh>
INLINED auto operator*(const Number<F, high>& left, const Number<F, otherHigh>& right) {
    Product<F, high, otherHigh> product;
    F::multiply(product.limbs, left.limbs, right.limbs);
    return product;
}

template <typename F, int high>
INLINED auto squared(const Number<F, high>& number) {
    Product<F, high, high> product;
    F::square(product.limbs, number.limbs);
    return product;
}

template <typename F>
[[gnu::noinline]] void subtractOnce(typename F::Vector* out, const typename F::Vector* limbs) {
    static constexpr auto modulus = plainDigits<F::limbCount>(F::modulus, F::limbBits);
    typename F::Vector difference[F::limbCount];
    typename F::Vector borrow{};
    UNROLLED
    for (std::size_t i = 0; i < F::limbCount; ++i) {
        const auto limb = limbs[i] - static_cast<std::uint64_t>(modulus.at[i]) - borrow;
        difference[i] = limb & F::limbMask;
        borrow = limb >> 63;
    }
    UNROLLED
    for (std::size_t i = 0; i < F::limbCount; ++i)
        out[i] = difference[i] ^ ((difference[i] ^ limbs[i]) & -borrow);
}

template <typename F, int high>
INLINED typename F::Canonical canonical(const Number<F, high>& number) {
    if constexpr (high <= 2 * whole) {
        typename F::Canonical result;
        subtractOnce<F>(result.limbs, number.limbs);
        return result;
    } else {
        return canonical(number * F::one());
    }
}

/// The mask of the lanes in which the two are congruent.
template <typename F, int high, int otherHigh>
INLINED auto congruent(const Number<F, high>& left, const Number<F, otherHigh>& right) {
    const auto first = canonical(left);
    const auto second = canonical(right);
    typename F::Vector difference{};
    UNROLLED
    for (std::size_t i = 0; i < F::limbCount; ++i)
        difference |= first.limbs[i] ^ second.limbs[i];
    return typename F::Vector(difference == 0);
}

template <typename F>
void squareRepeatedly(Number<F, F::resting>& number, unsigned times) {
    static_assert(F::resting * F::resting <= (F::resting - whole) * whole * F::headroom);
    for (; times > 0; --times)
        F::square(number.limbs, number.limbs);
}

/// number^(p - 2), four bits at a time.
template <typename F>
[[gnu::noinline]] typename F::Element inverse(const Number<F, F::resting>& number) {
    typename F::Element powers[16];
    powers[0] = F::one();
    for (std::size_t i = 1; i < 16; ++i)
        powers[i] = powers[i - 1] * number;
    typename F::Element result = powers[0];
    static_assert(F::modulus.words[0] >= 2);
    for (std::size_t i = (F::bits + 3) / 4; i-- > 0;) {
        squareRepeatedly(result, 4);
        const std::uint64_t word = F::modulus.words[i / 16] - (i < 16 ? 2 : 0);
        if (const std::uint64_t digit = word >> i % 16 * 4 & 15; digit != 0)
            result = result * powers[digit];
    }
    return result;
}

/// Sets inverses[i] to 1 / numberAt(i), none of which is zero, for one inversion and three products each.
template <typename F, typename NumberAt>
void invertAll(Number<F, F::resting>* inverses, std::size_t count, NumberAt numberAt) {
    inverses[0] = numberAt(0);
    for (std::size_t i = 1; i < count; ++i)
        inverses[i] = inverses[i - 1] * numberAt(i);
    typename F::Element rest = inverse(inverses[count - 1]);
    for (std::size_t i = count - 1; i > 0; --i) {
        inverses[i] = rest * inverses[i - 1];
        rest = rest * numberAt(i);
    }
    inverses[0] = rest;
}

} // namespace sigmill::lanes
