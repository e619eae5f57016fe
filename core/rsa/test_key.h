#pragma once

#include "rsa/key.h"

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

    /// A valid signature over an attempt's digest (see batch.h). A PSS salt comes from `random`, and under `saltAuto`
    /// is as long as the digest if that fits. Throws Error if the modulus is too short for the algorithm.
    Bytes sign(const Algorithm& algorithm, ByteView digest, std::mt19937_64& random) const;

private:
    struct Primes;
    std::shared_ptr<const Primes> primes_;
    KeyRef key_;
};

} // namespace sigmill
