#include "syntax/cell_bytes.h"

#include "base/encoding.h"

#include <algorithm>
#include <cctype>

namespace sigmill {
namespace {

std::string_view withoutHexMark(std::string_view cell) {
    if (cell.size() < 2 || (cell[1] != 'x' && cell[1] != 'X' && cell[1] != '\\' && cell[1] != '\''))
        return cell;
    // PostgreSQL's COPY doubles the backslash.
    for (const std::string_view mark : {"0x", "0X", "\\x", "\\\\x"})
        if (cell.starts_with(mark))
            return cell.substr(mark.size());
    const bool isSqlLiteral =
        cell.size() > 2 && (cell.starts_with("X'") || cell.starts_with("x'")) && cell.back() == '\'';
    return isSqlLiteral ? cell.substr(2, cell.size() - 3) : cell;
}

/// Without a branch on each character, which base64 would make unpredictable.
bool allHex(std::string_view text) {
    unsigned others = 0;
    for (const unsigned letter : asBytes(text))
        others += static_cast<unsigned>(letter - '0' > 9) & static_cast<unsigned>((letter | 0x20) - 'a' > 5);
    return others == 0;
}

bool decodeCompact(std::string_view cell, CellEncoding encoding, bool isNumber, Bytes& out) {
    if (encoding == CellEncoding::Base32)
        return fromCrockfordBase32(cell, out);
    if (encoding == CellEncoding::Base64)
        return fromBase64(cell, out);
    const std::string_view digits = withoutHexMark(cell);
    // A look at the first characters spares nearly all base64 a pass of the hex decoder.
    if (allHex(digits.substr(0, 6))) {
        if (fromHex(digits, out))
            return true;
        if (allHex(digits))
            return isNumber && fromHex(std::string("0").append(digits), out);
    }
    return encoding == CellEncoding::HexOrBase64 && !isScientific(cell) && fromBase64(cell, out);
}

} // namespace

bool decodeCell(std::string_view cell, CellEncoding encoding, bool isNumber, Bytes& out) {
    if (decodeCompact(cell, encoding, isNumber, out))
        return true;
    std::string compact(cell);
    // PostgreSQL's COPY spells out the line breaks in base64.
    for (std::size_t at = 0; (at = compact.find("\\n", at)) != std::string::npos;)
        compact.replace(at, 2, "  ");
    const bool hasColons = std::erase(compact, ':') > 0;
    std::erase_if(compact, [](unsigned char letter) { return std::isspace(letter) != 0; });
    if (hasColons && encoding != CellEncoding::Hex && encoding != CellEncoding::HexOrBase64)
        return false;
    return decodeCompact(compact, hasColons ? CellEncoding::Hex : encoding, isNumber, out);
}

bool isScientific(std::string_view cell) {
    constexpr std::size_t longest = 24;
    if (cell.empty() || cell.size() > longest || cell.front() < '0' || cell.front() > '9')
        return false;
    const std::size_t mark = cell.find_first_of("Ee");
    if (mark == std::string_view::npos || mark + 2 >= cell.size() || cell[mark + 1] != '+')
        return false;
    return cell.find_first_not_of("0123456789.,") == mark &&
           cell.find_first_not_of("0123456789", mark + 2) == std::string_view::npos;
}

Note spreadsheetDamage(std::string_view column, std::string_view cell) {
    return Note(
        PHRASE("core", "A spreadsheet has turned %1 into the number %2. Export it again with that column as text."),
        column, cell);
}

} // namespace sigmill
