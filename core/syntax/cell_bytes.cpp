#include "syntax/cell_bytes.h"

#include "base/base64_digits.h"
#include "base/encoding.h"
#include "syntax/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <cstring>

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

/// As .NET's BitConverter writes it. It would also pass as base64url.
bool isDashedHex(std::string_view cell) {
    if (cell.size() < 3 || cell[2] != '-' || cell.size() % 3 != 2)
        return false;
    for (std::size_t at = 0; at < cell.size(); at += 3)
        if (!allHex(cell.substr(at, 2)) || (at > 0 && cell[at - 1] != '-'))
            return false;
    return true;
}

/// Whether spaces stand where base64 was wrapped: between pieces of one length, but for a shorter last one.
bool isWrapped(std::string_view cell) {
    const std::size_t width = cell.find(' ');
    while (width % 4 == 0 && cell.size() > width && cell.find(' ') == width)
        cell = trimmed(cell.substr(width));
    return cell.find(' ') == std::string_view::npos && cell.size() <= width;
}

/// A form that decodes a query turns each plus sign of unescaped base64 into a space.
bool decodeWithPlusSigns(std::string_view cell, Bytes& out) {
    std::string restored(cell);
    std::ranges::replace(restored, ' ', '+');
    return restored.size() % 4 == 0 && fromBase64(restored, out);
}

/// Undoes percent-encoding, and the escapes that PostgreSQL's COPY and PHP's JSON put into base64.
std::string withoutEscapes(std::string_view cell) {
    std::string plain;
    Bytes byte;
    for (std::size_t at = 0; at < cell.size(); ++at) {
        const std::string_view rest = cell.substr(at, 3);
        if (rest.size() == 3 && rest[0] == '%' && fromHex(rest.substr(1), byte)) {
            plain += asText(byte);
            at += 2;
        } else if (rest.starts_with("\\n")) {
            ++at;
        } else if (!rest.starts_with("\\/")) {
            plain += rest[0];
        }
    }
    return plain;
}

bool decodeCompact(std::string_view cell, CellEncoding encoding, bool isNumber, Bytes& out) {
    if (encoding == CellEncoding::Base32)
        return fromCrockfordBase32(cell, out);
    if (encoding == CellEncoding::Base64)
        return fromBase64(cell, out);
    if (isDashedHex(cell)) {
        std::string digits(cell);
        std::erase(digits, '-');
        return fromHex(digits, out);
    }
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
    const std::string_view value = trimmed(cell);
    if (value.size() < cell.size() && decodeCompact(value, encoding, isNumber, out))
        return true;
    std::string compact = withoutEscapes(value);
    // Python prints bytes so.
    if (compact.size() > 3 && compact.starts_with("b'") && compact.ends_with('\''))
        compact = compact.substr(2, compact.size() - 3);
    const bool hasColons = std::erase(compact, ':') > 0;
    std::erase_if(compact, [](unsigned char letter) { return std::isspace(letter) != 0; });
    if (hasColons && encoding != CellEncoding::Hex && encoding != CellEncoding::HexOrBase64)
        return false;
    const bool mayHavePlusSigns = (encoding == CellEncoding::HexOrBase64 || encoding == CellEncoding::Base64) &&
                                  !allHex(withoutHexMark(compact)) && cell.find(' ') != std::string_view::npos;
    const auto withPlusSigns = [&] {
        return mayHavePlusSigns && (decodeWithPlusSigns(cell, out) || decodeWithPlusSigns(value, out));
    };
    if (!isWrapped(value) && withPlusSigns())
        return true;
    return decodeCompact(compact, hasColons ? CellEncoding::Hex : encoding, isNumber, out) || withPlusSigns();
}

[[gnu::flatten]] std::string_view plainBase64(std::string_view cell) {
    // No spelling of hex or of a number has another letter than these so far in, and base64 all but surely has.
    using Letters = std::uint8_t __attribute__((vector_size(16)));
    if (cell.size() < 2 * sizeof(Letters)) [[unlikely]]
        return {};
    Letters some;
    std::memcpy(&some, &cell[sizeof some], sizeof some);
    const auto isHex = (some - '0' < 10) | ((some | 0x20) - 'a' < 6) | (some == '-');
    if (const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(isHex); (low & high) == UINT64_MAX)
        [[unlikely]]
        return {};
    if (cell.size() % 4 == 0 && cell.ends_with('='))
        cell.remove_suffix(cell.ends_with("==") ? 2 : 1);
    return countBase64Digits(cell, Base64Alphabet::Either) == cell.size() && endsAsBase64(cell) ? cell : "";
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
