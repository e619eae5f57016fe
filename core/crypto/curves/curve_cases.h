// What the known answers of ECDSA and EdDSA share.
#pragma once

#include "crypto/curves/curve_test_key.h"
#include "crypto/family.h"

namespace sigmill {

/// The curve's bits for one of `fastCurves`, and otherwise 0.
unsigned curveSizeClass(const PublicKey& key);

/// Ordinary signatures, none of which leads to an exceptional addition.
std::vector<KnownAnswer> curveCanaries(Shape shape);

/// Collects constructed cases on one curve.
struct CurveCases {
    CurveCases(Curve on, std::uint64_t seed) : curve(on), group(groupOf(on)), signers(on, seed), random(seed) {}

    /// Adds a valid attempt, and the same with one bit changed in either half of the signature or in the payload.
    void addPair(const KeyRef& key, const Algorithm& algorithm, const Bytes& signature, const Bytes& payload);
    /// The same for a signature over a random payload of that size.
    void addPair(const CurveTestKey& signer, const Algorithm& algorithm, std::size_t payloadSize);
    /// A field element whose 32-bit words are mostly all ones or all zeros, so that carries go far.
    BigNum carryHeavyNumber();

    const Curve curve;
    const CurveGroup& group;
    const CurveTestKeyFamily signers;
    std::mt19937_64 random;
    std::vector<KnownAnswer> known;
};

} // namespace sigmill
