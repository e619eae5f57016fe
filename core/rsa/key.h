#pragma once

#include "base/note.h"
#include "rsa/algorithm.h"

#include <memory>

namespace sigmill {

/// Thrown for numbers that are no usable RSA key; the verdict is `bad-key`.
class BadKey : public Error {
public:
    using Error::Error;
};

/// An RSA public key within the limits: n odd, of 512 to 16,384 bits; e odd and at least 3, below 2^64 or, under a
/// modulus of up to 3,072 bits, below n. Names and restrictions belong to the key set that holds it.
class Key {
public:
    static constexpr unsigned minBits = 512;
    static constexpr unsigned maxBits = 16384;

    /// Takes big-endian numbers, with or without leading zeros. Throws BadKey.
    Key(ByteView modulus, ByteView exponent);
    Key(ByteView modulus, std::uint64_t exponent);

    /// Big-endian, without leading zeros.
    ByteView modulus() const { return ByteView(numbers_).first(size()); }
    ByteView exponent() const { return ByteView(numbers_).subspan(size()); }
    /// The exponent, or 0 if it does not fit.
    std::uint64_t shortExponent() const { return shortExponent_; }
    unsigned bits() const { return bits_; }
    /// The length of the modulus, and so of a signature, in bytes.
    std::size_t size() const { return (bits_ + 7) / 8; }

    /// The DER SubjectPublicKeyInfo under rsaEncryption.
    Bytes spki() const;
    /// The hex SHA-256 of `spki()`.
    std::string fingerprint() const;

    bool operator==(const Key& other) const { return bits_ == other.bits_ && numbers_ == other.numbers_; }

private:
    Bytes numbers_;
    std::uint64_t shortExponent_ = 0;
    unsigned bits_ = 0;
};

using KeyRef = std::shared_ptr<const Key>;

} // namespace sigmill
