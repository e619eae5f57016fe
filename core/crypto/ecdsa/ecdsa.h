#pragma once

#include "crypto/family.h"

namespace sigmill {

extern const SignatureFamily ecdsaFamily;

/// The DER of a signature that is r and then s.
Bytes ecdsaAsDer(ByteView signature);
/// r and s without their leading zeros, if `der` is a SEQUENCE of two INTEGERs. It need not be strict.
std::optional<std::array<ByteView, 2>> ecdsaNumbers(ByteView der);
/// r and then s, each at `size` bytes, if they fit.
std::optional<Bytes> ecdsaAtFixedLength(const std::array<ByteView, 2>& numbers, std::size_t size);

/// Constructed cases, valid and invalid: the keys 1, 2 and n - 1, numbers at their bounds, x(R) of n and more, operands
/// that carry far, and sums that double or cancel at every `stride`th bit of the scalar.
std::vector<KnownAnswer> ecdsaEdgeCases(Curve curve, std::uint64_t seed, unsigned stride);
/// A few of each, made in milliseconds.
std::vector<KnownAnswer> ecdsaSelfTest(Shape shape, bool fullLength);

} // namespace sigmill
