#pragma once

#include "base/bytes.h"

namespace sigmill {

/// Whether the gcd of two big-endian numbers is 1. `number` is no longer than `odd`. It is several times as quick as
/// OpenSSL's quickest way, which goes through the whole numbers for every few bits.
bool isCoprimeTo(ByteView number, ByteView odd);

} // namespace sigmill
