#pragma once

#include "crypto/family.h"

namespace sigmill {

/// The equation and the padding. The gcd of `fdh` is left to the caller.
std::unique_ptr<OpenSslVerifier> makeRsaVerifier(const PublicKey& key);

} // namespace sigmill
