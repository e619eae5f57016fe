#pragma once

#include "engines/engine.h"

namespace sigmill {

/// OpenSSL's own verification, for every shape. It shares no padding code with the other engines, which is what
/// makes it their cross-check.
std::shared_ptr<Engine> makeOpenSslEngine();

/// About how many RSA verifications OpenSSL makes in the time of one under this key. Any RSA key counts as 1.
unsigned openSslCost(const PublicKey& key);

} // namespace sigmill
