// Tables of keys: `key,n,e`, `key,curve,x,y`, `key,public_key`, and GNU Taler's `denominations`.
#include "base/byte_cursor.h"
#include "base/encoding.h"
#include "crypto/bignum.h"
#include "keys/curve_keys.h"
#include "keys/key_encodings.h"
#include "syntax/asn1/other_algorithm.h"
#include "syntax/cell_bytes.h"
#include "syntax/csv.h"

namespace sigmill {
namespace {

std::optional<CsvHeader> findKeyHeader(std::string_view head) {
    return findCsvHeader(head, [](const std::vector<std::string>& names) {
        const auto has = [&](std::string_view name) { return std::ranges::find(names, name) != names.end(); };
        return (has("n") && has("e")) || has("public_key") || has("denom_pub") ||
               (has("x") && has("y") && (has("curve") || has("crv")));
    });
}

bool couldHoldKey(const CsvCells& cells, std::size_t columns) {
    constexpr std::size_t shortestKey = 43;
    for (std::size_t index = 0; index < cells.size() && cells.size() == columns; ++index)
        if (const std::string_view cell = trimmed(cells[index]);
            cell.size() >= shortestKey &&
            (cell.find(' ') == std::string_view::npos || startsAsPem(cell) || startsAsSshKeys(cell)))
            return true;
    return false;
}

/// A modulus in hex has only these digits by a chance of less than 2^-86. One that was made up lacks some of them.
bool isDecimalModulus(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    return text.size() >= RsaKey::minBits / 4 && text.find_first_not_of(digits) == std::string_view::npos &&
           std::ranges::all_of(digits, [&](char digit) { return text.find(digit) != std::string_view::npos; });
}

KeyRef keyFromDecimal(std::string_view modulus, std::string_view exponent) {
    // Any other exponent without a prefix could be either.
    if (exponent != "65537" && exponent != "3" && !exponent.starts_with("0x"))
        throw Error(Note(PHRASE("core", "The value of n is decimal, so e could be decimal or hex. Write e as 65537, or "
                                        "in hex after 0x.")));
    // A digit has more than 3 bits, so what is cut off here is too long for a key either way.
    BigNum number;
    BIGNUM* parsed = number;
    requireOpenSsl(BN_dec2bn(&parsed, std::string(modulus.substr(0, RsaKey::maxBits / 3)).c_str()) != 0);
    const Bytes bytes = number.bytes(static_cast<std::size_t>(BN_num_bytes(parsed)));
    return makeRsaKey(bytes, hexNumberIn("e", exponent == "65537" ? "10001" : exponent));
}

} // namespace

Bytes hexNumberIn(std::string_view name, std::string_view text) {
    if (isScientific(text))
        throw Error(spreadsheetDamage(name, text));
    Bytes number;
    if (!decodeCell(text, CellEncoding::Hex, true, number) || number.empty())
        throw Error(Note(PHRASE("core", "The value of %1 is not a hex number."), name));
    return number;
}

KeyRef keyFromHex(std::string_view modulus, std::string_view exponent) {
    if (isDecimalModulus(modulus))
        return keyFromDecimal(modulus, exponent);
    if (exponent == "65537")
        throw Error(Note(PHRASE("core", "The cell under e is read as hex, and 65537 looks decimal. Write 10001.")));
    return makeRsaKey(hexNumberIn("n", modulus), hexNumberIn("e", exponent));
}

void readKeyRow(const KeyCells& cell, ListedKey& listed) {
    const auto text = [&](std::string_view column) { return trimmed(cell(column)); };
    for (const std::string_view column : {"key", "kid", "key_id", "denominations_serial"})
        listed.addKid(text(column));
    if (listed.names.empty())
        listed.addKid(text("id").empty() ? text("name") : text("id"));
    const std::string_view curve = text("curve").empty() ? text("crv") : text("curve");

    if (const std::string_view denomination = text("denom_pub"); !denomination.empty()) {
        const Bytes bytes = hexNumberIn("denom_pub", denomination);
        ByteCursor fields(bytes);
        if (fields.number(4) != 1)
            throwOtherKey("Clause-Schnorr");
        const std::uint32_t ageMask = fields.number(4);
        readDenomination(ageMask, fields.rest(), listed);
        if (const std::string_view hash = text("denom_pub_hash");
            !hash.empty() && hash != "\\N" && toHex(hexNumberIn("denom_pub_hash", hash)) != listed.names.back().text)
            throw Error(Note(PHRASE("core", "The denom_pub_hash is not the hash of this denom_pub.")));
    } else if (const std::string_view encoded = text("public_key"); !encoded.empty()) {
        Bytes point;
        if (!curve.empty() && decodeCell(encoded, CellEncoding::HexOrBase64, false, point) && looksLikePoint(point))
            listed.key = makeCurveKey(curveNamed(curve), point);
        else
            readKeyText(encoded, listed);
    } else if (!curve.empty() && !text("x").empty()) {
        listed.key = keyFromCoordinates(curveNamed(curve), hexNumberIn("x", text("x")), hexNumberIn("y", text("y")));
    } else if (text("n").empty()) {
        throw Error(
            Note(PHRASE("core", "The row has no key under n and e, under curve, x and y, or under public_key.")));
    } else {
        listed.key = keyFromHex(text("n"), text("e"));
    }
}

bool startsAsKeyTable(std::string_view head) {
    return findKeyHeader(head).has_value();
}

void listTableKeys(TextWindow& text, KeyFile& file) {
    const std::string_view head = text.first(Source::headSize);
    const auto header = findKeyHeader(head);
    if (!header)
        return;
    const std::vector<std::string>& names = header->names;
    const std::string_view above = head.substr(0, header->end);
    const auto headerLine =
        static_cast<std::uint64_t>(std::max(std::ranges::count(above, '\n'), std::ranges::count(above, '\r')));
    CsvCells cells;
    const KeyCells cell = [&](std::string_view column) -> std::string_view {
        const auto name = std::ranges::find(names, column);
        if (name == names.end())
            return {};
        if (std::find(name + 1, names.end(), column) != names.end())
            throw Error(Note(PHRASE("core", "The table has two columns named %1."), column));
        return cells[static_cast<std::size_t>(name - names.begin())];
    };
    const auto listRow = [&](std::string_view row, std::uint64_t line) {
        file.list(line, [&](ListedKey& listed) {
            if (!cells.split(row, header->separator))
                throw Error(Note(PHRASE("core", "The row has a quote that is not closed where its cell ends.")));
            // psql and sqlite3 draw a rule under the header, and psql counts the rows at the end.
            const bool isDecoration = row.find_first_not_of("-+| ") == std::string_view::npos ||
                                      (row.starts_with('(') && (row.ends_with(" rows)") || row == "(1 row)"));
            // Above the header are titles, or rows that sorting has moved there.
            const bool isTitle = line < headerLine && !couldHoldKey(cells, names.size());
            if (!cells.blank() && !isDecoration && !isTitle && !header->isRepeatedBy(cells))
                readKeyRow(cell, listed);
        });
    };
    forEachKeyRow(text, header->separator, [&](std::string_view row, std::uint64_t line) {
        if (cells.split(row, header->separator) || startsAsPem(row))
            return listRow(row, line);
        // A stray quote costs the key on its own line, and not those that it joins to it.
        CsvRows lines(row, 0, line);
        while (const auto joined = lines.next())
            listRow(*joined, lines.line());
    });
}

} // namespace sigmill
