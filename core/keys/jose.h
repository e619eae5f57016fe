// JOSE's names for algorithms and keys.
#pragma once

#include "crypto/public_key.h"

namespace sigmill {

/// What a JWS `alg` stands for (RFC 7518, 3.1; RFC 8037; RFC 8812; RFC 9864). None for one that Sigmill lacks.
std::optional<AlgorithmChoice> joseAlgorithm(std::string_view alg);
/// The curve that `alg` demands. None for RSA, and for `EdDSA`, which takes either of its two.
std::optional<Curve> joseCurve(std::string_view alg);

/// The SHA-256 thumbprint of the key as a JWK (RFC 7638), in base64url.
std::string jwkThumbprint(const PublicKey& key);

} // namespace sigmill
