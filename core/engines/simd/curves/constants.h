// The numbers that the compiler works out for a modulus. Call these functions only in constant expressions: a copy
// that was compiled for one instruction set could be linked to code for another. (Clang 14 fails on `consteval`.)
#pragma once

#include <cstddef>
#include <cstdint>

namespace sigmill::lanes {

/// A number below 2^448, the lowest word first.
struct Constant {
    static constexpr std::size_t size = 7;
    std::uint64_t words[size]{};
};

/// From digits in lower case.
constexpr Constant fromHex(const char* digits) {
    Constant number;
    for (; *digits != 0; ++digits) {
        for (std::size_t i = Constant::size - 1; i > 0; --i)
            number.words[i] = number.words[i] << 4 | number.words[i - 1] >> 60;
        number.words[0] =
            number.words[0] << 4 | static_cast<std::uint64_t>(*digits <= '9' ? *digits - '0' : *digits - 'a' + 10);
    }
    return number;
}

constexpr unsigned bitLength(const Constant& number) {
    unsigned bits = 64 * Constant::size;
    while ((number.words[(bits - 1) / 64] >> (bits - 1) % 64) == 0)
        --bits;
    return bits;
}

/// number * 2^doublings modulo `modulus`, for a number below it.
constexpr Constant doubled(Constant number, std::size_t doublings, const Constant& modulus) {
    for (; doublings > 0; --doublings) {
        Constant difference;
        std::uint64_t carry = 0;
        std::uint64_t borrow = 0;
        for (std::size_t i = 0; i < Constant::size; ++i) {
            const std::uint64_t word = number.words[i] << 1 | carry;
            carry = number.words[i] >> 63;
            number.words[i] = word;
            const __uint128_t wide = __uint128_t{word} - modulus.words[i] - borrow;
            difference.words[i] = static_cast<std::uint64_t>(wide);
            borrow = static_cast<std::uint64_t>(wide >> 127);
        }
        if (borrow == 0)
            number = difference;
    }
    return number;
}

template <std::size_t count>
struct Digits {
    std::int64_t at[count]{};
};

template <std::size_t count>
constexpr Digits<count> plainDigits(const Constant& number, unsigned digitBits) {
    Digits<count> digits;
    for (std::size_t bit = 0; bit < count * digitBits; ++bit)
        digits.at[bit / digitBits] |= static_cast<std::int64_t>(number.words[bit / 64] >> bit % 64 & 1)
                                      << bit % digitBits;
    return digits;
}

/// Digits of either sign and at most half the base. A run of ones becomes zeros, and the curves' primes are such runs.
template <std::size_t count>
constexpr Digits<count> balancedDigits(const Constant& number, unsigned digitBits) {
    Digits<count> digits = plainDigits<count>(number, digitBits);
    const std::int64_t base = std::int64_t{1} << digitBits;
    for (std::size_t i = 0; i + 1 < count; ++i) {
        if (digits.at[i] > base / 2) {
            digits.at[i] -= base;
            ++digits.at[i + 1];
        }
    }
    return digits;
}

/// -1/odd modulo 2^64, by Newton's steps.
constexpr std::uint64_t montgomeryFactor(std::uint64_t odd) {
    std::uint64_t inverse = odd;
    while (odd * inverse != 1)
        inverse *= 2 - odd * inverse;
    return 0 - inverse;
}

} // namespace sigmill::lanes
