#pragma once

#include "base/bytes.h"

namespace sigmill {

/// Base64 as people paste it: wrapped, indented, or with the escapes of a string literal.
bool fromPastedBase64(std::string_view text, Bytes& out);

} // namespace sigmill
