#pragma once

#include "engines/engine.h"

namespace sigmill {

/// The cross-check must not rest on Sigmill's own arithmetic. `Fastest` takes only the shapes with a size class.
enum class Numbers : std::uint8_t { Fastest, OpenSslOnly };

/// The last step of `fdh`, after the equation: clears `accepted[i]` where the signature has a factor in common with
/// its modulus. It costs one product for each accepted attempt and one gcd for each key. Other schemes are left alone.
void rejectNonCoprime(const Work& work, ByteSpan accepted, Numbers numbers = Numbers::Fastest);

} // namespace sigmill
