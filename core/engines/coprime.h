#pragma once

#include "engines/engine.h"

namespace sigmill {

/// The last step of `fdh`, after the equation: clears `accepted[i]` where the signature has a factor in common with
/// its modulus. It costs one product for each accepted attempt and one gcd for each key. Other schemes are left alone.
void rejectNonCoprime(const Work& work, ByteSpan accepted);

} // namespace sigmill
