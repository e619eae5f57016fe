#pragma once

#include "crypto/algorithm.h"
#include "crypto/bad_key.h"

#include <cstring>

namespace sigmill {

/// An RSA public key within the limits: n odd, of 512 to 16,384 bits; e odd and at least 3, below 2^64 or, under a
/// modulus of up to 3,072 bits, below n. Names and restrictions belong to the key set that holds it.
class RsaKey {
public:
    static constexpr unsigned minBits = 512;
    static constexpr unsigned maxBits = 16384;

    /// Takes big-endian numbers, with or without leading zeros. Throws BadKey.
    RsaKey(ByteView modulus, ByteView exponent);
    RsaKey(ByteView modulus, std::uint64_t exponent);

    /// Big-endian, without leading zeros.
    ByteView modulus() const { return ByteView(numbers_).first(size()); }
    ByteView exponent() const { return ByteView(numbers_).subspan(size()); }
    /// What tells it from other keys.
    ByteView numbers() const { return numbers_; }
    /// The exponent, or 0 if it does not fit.
    std::uint64_t shortExponent() const { return shortExponent_; }
    unsigned bits() const { return bits_; }
    /// The length of the modulus, and so of a signature, in bytes.
    std::size_t size() const { return (bits_ + 7) / 8; }

    /// The DER SubjectPublicKeyInfo under rsaEncryption.
    Bytes spki() const;
    /// Whether a signature of the modulus' length is below it (RFC 8017, 5.2.2, step 1).
    bool isInRange(ByteView signature) const {
        // The first byte nearly always settles it, without a call.
        return signature[0] < numbers_[0] || std::memcmp(signature.data(), numbers_.data(), signature.size()) < 0;
    }

    bool operator==(const RsaKey& other) const { return bits_ == other.bits_ && numbers_ == other.numbers_; }

private:
    Bytes numbers_;
    std::uint64_t shortExponent_ = 0;
    unsigned bits_ = 0;
};

/// signature^e mod n at the modulus' length, for a big-endian signature of any length.
Bytes recoverBlock(const RsaKey& key, ByteView signature);

} // namespace sigmill
