// Bytes as text and back. A decoder replaces the contents of `out` and returns false on anything but its alphabet.
#pragma once

#include "base/bytes.h"

#include <string>

namespace sigmill {

std::string toHex(ByteView bytes);
std::string toBase64(ByteView bytes);
/// Without padding, as JOSE writes it.
std::string toBase64Url(ByteView bytes);

/// An even number of hex digits in either case.
bool fromHex(std::string_view text, Bytes& out);
/// The standard or the URL alphabet, padded or not.
bool fromBase64(std::string_view text, Bytes& out);
bool fromCrockfordBase32(std::string_view text, Bytes& out);

} // namespace sigmill
