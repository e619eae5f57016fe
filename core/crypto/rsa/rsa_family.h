#pragma once

#include "crypto/family.h"

#include <random>

namespace sigmill {

/// The modulus lengths that engines are built for. A key belongs to the first that holds it, if its e is below 2^64.
inline constexpr std::array<unsigned, 5> sizeClasses{1024, 2048, 3072, 4096, 8192};

extern const SignatureFamily rsaFamily;

/// Below any modulus of that length.
Bytes randomNumber(std::size_t size, std::mt19937_64& random);
/// The equation and the padding. The gcd of `fdh` is left to the caller.
std::unique_ptr<OpenSslVerifier> makeRsaVerifier(const PublicKey& key);

/// It costs up to two exponentiations, and one more for each other key.
Diagnosis diagnoseRsa(const DiagnosisInput& input);

} // namespace sigmill
