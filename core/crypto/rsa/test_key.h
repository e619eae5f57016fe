#pragma once

#include "crypto/public_key.h"

#include <random>

namespace sigmill {

/// An INSECURE key pair for tests, canaries and benchmarks. Its modulus is a product of small primes, so it is made in
/// milliseconds and signs quickly, while verifying costs what it does under a real key. Thread-safe.
class TestKey {
public:
    /// The same arguments give the same key. `bits` is exact, and `exponent` is any odd number from 3.
    TestKey(unsigned bits, std::uint64_t exponent, std::uint64_t seed);

    const KeyRef& key() const { return key_; }

    /// block^d mod n at the modulus' length, for a big-endian block below the modulus.
    Bytes signBlock(ByteView block) const;

    /// A valid signature over an attempt's payload. A PSS salt comes from `random`, and under `saltAuto`
    /// is as long as the digest if that fits. Throws Error if the modulus is too short for the algorithm.
    Bytes sign(const Algorithm& algorithm, ByteView digest, std::mt19937_64& random) const;

private:
    friend class TestKeyFamily;
    struct Primes;
    TestKey(std::shared_ptr<const Primes> primes, KeyRef key) : primes_(std::move(primes)), key_(std::move(key)) {}

    std::shared_ptr<const Primes> primes_;
    KeyRef key_;
};

/// Test keys by the million, in microseconds each: they have all their primes but one in common. Thread-safe.
class TestKeyFamily {
public:
    TestKeyFamily(unsigned bits, std::uint64_t exponent, std::uint64_t seed) : first_(bits, exponent, seed) {}

    /// Different indices, below 2^32, give different keys.
    TestKey key(std::uint64_t index) const;

private:
    TestKey first_;
};

} // namespace sigmill
