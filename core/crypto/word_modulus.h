#pragma once

#include <cstdint>

namespace sigmill {

/// -1/odd modulo 2^64, the factor of a Montgomery reduction.
constexpr std::uint64_t negatedInverse(std::uint64_t odd) {
    // Right to 3 bits from the start, and each of Newton's steps doubles that.
    std::uint64_t inverse = odd;
    for (int step = 0; step < 5; ++step)
        inverse *= 2 - odd * inverse;
    return 0 - inverse;
}

/// Montgomery arithmetic modulo an odd number below 2^62, with R = 2^64.
class WordModulus {
public:
    using Wide = __uint128_t;

    explicit WordModulus(std::uint64_t modulus)
        : modulus_(modulus), factor_(negatedInverse(modulus)),
          rSquared_(static_cast<std::uint64_t>(-Wide{modulus} % modulus)) {}

    std::uint64_t value() const { return modulus_; }

    /// left * right / R, where one of the two is below the modulus.
    std::uint64_t multiply(std::uint64_t left, std::uint64_t right) const {
        const Wide product = Wide{left} * right;
        const std::uint64_t quotient = static_cast<std::uint64_t>(product) * factor_;
        return reduced(static_cast<std::uint64_t>((product + Wide{quotient} * modulus_) >> 64));
    }

    std::uint64_t timesR(std::uint64_t number) const { return multiply(number, rSquared_); }

    /// For a number below twice the modulus.
    std::uint64_t reduced(std::uint64_t number) const { return number >= modulus_ ? number - modulus_ : number; }

    /// base^exponent, with neither in Montgomery form.
    std::uint64_t power(std::uint64_t base, std::uint64_t exponent) const {
        std::uint64_t result = 1;
        for (base = timesR(base); exponent != 0; exponent >>= 1, base = multiply(base, base)) {
            const std::uint64_t product = multiply(result, base);
            result = exponent % 2 != 0 ? product : result;
        }
        return result;
    }

private:
    std::uint64_t modulus_;
    std::uint64_t factor_;
    std::uint64_t rSquared_;
};

} // namespace sigmill
