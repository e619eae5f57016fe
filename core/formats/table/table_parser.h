#pragma once

#include "formats/table/columns.h"
#include "formats/table/named_cells.h"
#include "formats/token/token.h"
#include "input/reader.h"
#include "keys/load_keys.h"
#include "syntax/cell_bytes.h"
#include "syntax/csv.h"

namespace sigmill {

/// Turns the rows of a table, whether CSV or JSON, into the records of one chunk.
class TableParser {
public:
    TableParser(RecordBuilder& builder, const std::filesystem::path& table)
        : builder_(builder), folder_(table.parent_path()), tokens_(builder), named_(builder) {}

    const NamedCells& namedCells() const { return named_; }

    /// Adds one record, by a layout that is not incomplete.
    void add(const TableLayout& layout, const TableRow& row);
    /// The same where named cells are wanted. A JWS in JSON stands in for the row's token, with a record for each
    /// of its signatures.
    void add(const TableLayout& layout, const TableRow& row, const WholeRow& whole, const JsonValue* jws = nullptr);
    /// For a row that cannot be taken apart, as far as it could be read.
    void reject(const TableRow& row, Note why, Reason reason = Reason::Malformed);

private:
    /// What a row's `n` and `e`, or its `public_key`, stand for.
    struct RowKey {
        RestrictedKey key;
        std::string fingerprint;
        MissingKey missing;
    };

    // Those that return false have rejected the record.
    void addSignature(const TableLayout& layout, const TableRow& row);
    void addToken(const TableLayout& layout, const TableRow& row);
    void addJws(const TableLayout& layout, const TableRow& row, const JsonValue& jws);
    /// Says that the last record is over the row's file, if `column` names one.
    void cover(const TableRow& row, Column column);
    void addCoin(const TableRow& row);
    bool readAlgorithm(const TableRow& row);
    bool readContent(const TableRow& row, Column column, bool isNumber, Claim& claim);
    bool readDetachedPayload(const TableLayout& layout, const TableRow& row, std::optional<ByteView>& payload);
    bool decode(const TableRow& row, Column column, CellEncoding encoding, bool isNumber, Bytes& out);
    bool isBareSignature(const TableRow& row);
    bool survivedSpreadsheet(const TableRow& row, Column column);

    /// None if the row brings no key.
    std::optional<ChosenKeys> keyOfRow(const TableRow& row);
    RowKey readKey(const TableRow& row);

    RecordBuilder& builder_;
    std::filesystem::path folder_;
    TokenParser tokens_;
    NamedCells named_;
    JsonParser jwsHeaders_;
    StringCache<RowKey> rowKeys_;
    /// The last algorithm that was read, and the cells that spelled it.
    AlgorithmChoice algorithm_;
    std::array<std::string, 4> algorithmCells_;
    std::string keyCells_;
    std::string messagePath_;
    Bytes signature_;
    Bytes content_;
    Bytes ageHash_;
};

/// Empty for PostgreSQL's NULL. Only a message and a signature keep the spaces around them: in a signature they may
/// have been plus signs.
[[gnu::always_inline]] inline std::string_view cellValue(Column column, std::string_view cell) {
    if (column == Column::Message || (cell.size() > 2 && cell.front() > ' ' && cell.back() > ' ')) [[likely]]
        return cell;
    const std::string_view value = trimmed(cell);
    return value.empty() || value == "\\N" ? std::string_view() : column == Column::Signature ? cell : value;
}

/// The row's line and id. An id that holds a token is left out.
[[gnu::always_inline]] inline Place placeOf(const TableRow& row) {
    const std::string_view id = row[Column::CoinId].empty() ? row[Column::Id] : row[Column::CoinId];
    return {row.line, id.size() >= shortestToken && holdsToken(id) ? "" : id};
}

} // namespace sigmill
