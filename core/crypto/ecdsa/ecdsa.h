#pragma once

#include "crypto/curves/ecdsa_encoding.h"
#include "crypto/family.h"

namespace sigmill {

extern const SignatureFamily ecdsaFamily;

/// Constructed cases, valid and invalid: the keys 1, 2 and n - 1, numbers at their bounds, x(R) of n and more, operands
/// that carry far, and sums that double or cancel at every `stride`th bit of the scalar.
std::vector<KnownAnswer> ecdsaEdgeCases(Curve curve, std::uint64_t seed, unsigned stride);
/// A few of each, made in milliseconds.
std::vector<KnownAnswer> ecdsaSelfTest(Shape shape, bool fullLength);

} // namespace sigmill
