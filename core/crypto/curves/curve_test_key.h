#pragma once

#include "crypto/curves/curve_group.h"
#include "crypto/public_key.h"

#include <deque>
#include <mutex>

namespace sigmill {

/// An INSECURE key pair for tests, canaries and benchmarks. It reuses a few nonces, so it signs in microseconds, while
/// verifying costs what it does under a real key. Thread-safe.
class CurveTestKey {
public:
    const KeyRef& key() const { return key_; }
    const BigNum& secret() const { return secret_; }

    /// A valid signature as a Batch holds it, over a digest for ECDSA and over the message for EdDSA.
    Bytes sign(ByteView payload, std::mt19937_64& random) const;

private:
    friend class CurveTestKeyFamily;
    struct Nonce {
        /// 1/k for ECDSA, and r for EdDSA.
        BigNum scalar;
        /// The first half of a signature.
        Bytes half;
    };

    std::shared_ptr<const std::vector<Nonce>> nonces_;
    BigNum secret_;
    KeyRef key_;
};

/// Test keys by the million, for one addition each, on any curve but Ed448. Thread-safe.
class CurveTestKeyFamily {
public:
    /// The same arguments give the same keys.
    CurveTestKeyFamily(Curve curve, std::uint64_t seed);

    /// Different indices give different keys.
    CurveTestKey key(std::uint64_t index) const;
    CurveTestKey withSecret(const BigNum& secret) const { return keyOf({secret, group_.multiplyGenerator(secret)}); }

private:
    struct Multiple {
        BigNum scalar;
        CurvePoint point;
    };
    Multiple sum(const Multiple& a, const Multiple& b) const;
    CurveTestKey keyOf(const Multiple& multiple) const;

    Curve curve_;
    const CurveGroup& group_;
    std::shared_ptr<const std::vector<CurveTestKey::Nonce>> nonces_;
    std::array<Multiple, 2> strides_;
    mutable std::mutex mutex_;
    /// A key is the sum of one from each list. They grow by their strides as they are needed.
    mutable std::array<std::deque<Multiple>, 2> parts_;
};

/// The leftmost bits of a digest, as many as the order has (SEC 1, 4.1.3, step 5).
BigNum digestAsScalar(Curve curve, ByteView digest);
/// SHA-512(R, A, message) modulo L (RFC 8032, 5.1.7, step 2).
BigNum ed25519Challenge(ByteView commitment, ByteView key, ByteView message);

Bytes joined(ByteView first, ByteView second);
Bytes randomBytes(std::size_t size, std::mt19937_64& random);

} // namespace sigmill
