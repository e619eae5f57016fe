// Tables of keys: `key,n,e`, `key,public_key`, and GNU Taler's `denominations`.
#include "base/byte_cursor.h"
#include "base/encoding.h"
#include "keys/key_encodings.h"
#include "syntax/cell_bytes.h"
#include "syntax/csv.h"

namespace sigmill {
namespace {

std::optional<CsvHeader> findKeyHeader(std::string_view head) {
    return findCsvHeader(head, [](const std::vector<std::string>& names) {
        const auto has = [&](std::string_view name) { return std::ranges::find(names, name) != names.end(); };
        return (has("n") && has("e")) || has("public_key") || has("denom_pub");
    });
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
    if (exponent == "65537")
        throw Error(Note(PHRASE("core", "The cell under e is read as hex, and 65537 looks decimal. Write 10001.")));
    return makeRsaKey(hexNumberIn("n", modulus), hexNumberIn("e", exponent));
}

void readKeyRow(const KeyCells& cell, ListedKey& listed) {
    const auto text = [&](std::string_view column) { return trimmed(cell(column)); };
    for (const std::string_view column : {"key", "kid", "key_id", "denominations_serial"})
        listed.addLabel(text(column));
    if (listed.names.empty())
        listed.addLabel(text("id").empty() ? text("name") : text("id"));

    if (const std::string_view denomination = text("denom_pub"); !denomination.empty()) {
        const Bytes bytes = hexNumberIn("denom_pub", denomination);
        ByteCursor fields(bytes);
        if (fields.number(4) != 1)
            throwNotRsaKey();
        const std::uint32_t ageMask = fields.number(4);
        readDenomination(ageMask, fields.rest(), listed);
        if (const std::string_view hash = text("denom_pub_hash");
            !hash.empty() && hash != "\\N" && toHex(hexNumberIn("denom_pub_hash", hash)) != listed.names.back().text)
            throw Error(Note(PHRASE("core", "The denom_pub_hash is not the hash of this denom_pub.")));
    } else if (const std::string_view encoded = text("public_key"); !encoded.empty()) {
        readKeyText(encoded, listed);
    } else if (text("n").empty()) {
        throw Error(Note(PHRASE("core", "The row has no key under n and e, or under public_key.")));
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
    text.drop(head.size() - tableRows(head, *header).rest().size());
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
            if (!cells.blank() && !isDecoration && !header->isRepeatedBy(cells))
                readKeyRow(cell, listed);
        });
    };
    forEachKeyRow(text, header->separator, [&](std::string_view row, std::uint64_t line) {
        if (cells.split(row, header->separator) || !swallowsRows(row, *header))
            return listRow(row, line);
        CsvRows lines(row, 0, line);
        while (const auto swallowed = lines.next())
            listRow(*swallowed, lines.line());
    });
}

} // namespace sigmill
