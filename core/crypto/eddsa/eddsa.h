#pragma once

#include "crypto/family.h"

namespace sigmill {

extern const SignatureFamily eddsaFamily;

/// Constructed Ed25519 cases, valid and invalid: the keys 1, 2 and L - 1, keys of mixed order, an R of small order or
/// in a second encoding, operands that carry far, and messages of every `stride`th length across SHA-512's blocks.
std::vector<KnownAnswer> ed25519EdgeCases(std::uint64_t seed, unsigned stride);
/// A few of each, made in milliseconds.
std::vector<KnownAnswer> ed25519SelfTest(Shape shape, bool fullLength);

} // namespace sigmill
