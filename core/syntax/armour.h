// ASCII armour (RFC 9580, 6), which SSH's signatures have too.
#pragma once

#include "base/bytes.h"
#include "syntax/line_cursor.h"

namespace sigmill {

/// "PGP SIGNATURE" for a line that begins such a block. Empty for any other line.
std::string armourLabel(std::string_view line);
/// The label of the block that a text starts with.
std::string firstArmourLabel(std::string_view text);
/// The label of the first block anywhere in a text.
std::string anyArmourLabel(std::string_view text);

/// Takes the lines after a block's first, up to its last, and returns its bytes. Throws Error.
Bytes takeArmoured(LineCursor& lines, std::string_view label);

} // namespace sigmill
