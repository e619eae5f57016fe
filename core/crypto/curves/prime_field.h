#pragma once

#include "crypto/bignum.h"

#include <optional>
#include <random>

namespace sigmill {

/// Arithmetic modulo a prime on OpenSSL's numbers: plain and slow, for checking keys and making test cases.
/// Thread-safe.
class PrimeField {
public:
    explicit PrimeField(BigNum prime) : prime_(std::move(prime)) {}

    const BigNum& prime() const { return prime_; }

    BigNum reduce(const BigNum& a) const { return add(a, BigNum()); }
    BigNum add(const BigNum& a, const BigNum& b) const { return apply(BN_mod_add, a, b); }
    BigNum subtract(const BigNum& a, const BigNum& b) const { return apply(BN_mod_sub, a, b); }
    BigNum negate(const BigNum& a) const { return subtract(BigNum(), a); }
    BigNum multiply(const BigNum& a, const BigNum& b) const { return apply(BN_mod_mul, a, b); }
    BigNum square(const BigNum& a) const { return multiply(a, a); }
    /// `b` is not 0.
    BigNum divide(const BigNum& a, const BigNum& b) const { return multiply(a, invert(b)); }
    BigNum invert(const BigNum& a) const;
    bool isSquare(const BigNum& a) const;
    std::optional<BigNum> squareRoot(const BigNum& a) const;
    /// Never 0.
    BigNum random(std::mt19937_64& source) const;

private:
    BigNum apply(decltype(BN_mod_mul)* operation, const BigNum& a, const BigNum& b) const {
        BigNum result;
        requireOpenSsl(operation(result, a, b, prime_, bigNumContext()) == 1);
        return result;
    }

    BigNum prime_;
};

BigNum powerOfTwo(unsigned exponent);
BigNum fromLittleEndian(ByteView bytes);
Bytes toLittleEndian(const BigNum& number, std::size_t size);

} // namespace sigmill
