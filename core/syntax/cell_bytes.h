// Bytes in a table's cell, as databases and command-line tools print them. Each decoder replaces the contents of `out`,
// and passes over spaces and line breaks.
#pragma once

#include "base/bytes.h"
#include "base/note.h"

namespace sigmill {

enum class CellEncoding : std::uint8_t {
    /// Bare, after `0x` or `\x`, within `X'...'`, or with colons or dashes between the bytes.
    Hex,
    /// Also percent-encoded, or with spaces for its plus signs.
    Base64,
    /// Hex if it is all hex digits.
    HexOrBase64,
    Base32,
};

/// With `isNumber`, hex may have an odd number of digits.
bool decodeCell(std::string_view cell, CellEncoding encoding, bool isNumber, Bytes& out);

/// The digits of a cell that `HexOrBase64` reads as base64 just as it stands, without its padding. Empty if in doubt.
std::string_view plainBase64(std::string_view cell);

/// Whether a cell looks like `1.23E+45`, which is what a spreadsheet leaves of a long run of digits.
bool isScientific(std::string_view cell);
Note spreadsheetDamage(std::string_view column, std::string_view cell);

} // namespace sigmill
