// X.509's AlgorithmIdentifier. Each function takes the content of that sequence, and throws Error or Refusal.
#pragma once

#include "crypto/algorithm.h"

namespace sigmill {

/// A signature's algorithm, with every part that its scheme uses.
AlgorithmChoice signatureAlgorithmOf(ByteView identifier);

/// The parts of an algorithm that an RSA key's identifier fixes: none, unless it is an RSA-PSS key.
AlgorithmChoice keyAlgorithmOf(ByteView identifier);

/// Whether the identifier names a way to encrypt a private key.
bool isPasswordEncryption(ByteView identifier);

} // namespace sigmill
