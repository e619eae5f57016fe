#pragma once

#include "input/input.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace sigmill {

/// The columns that mean something in a table of signatures.
enum class Column : std::uint8_t {
    Signature,
    SignatureBase32,
    Message,
    MessageHex,
    MessageBase64,
    MessageBase32,
    MessageFile,
    Digest,
    Token,
    Key,
    Modulus,
    Exponent,
    PublicKey,
    Id,
    Scheme,
    Hash,
    Salt,
    Mgf1,
    // GNU Taler's known_coins.
    CoinId,
    CoinPublicKey,
    CoinAgeHash,
    CoinSignature,
    DenominationSerial,
    DenominationHash,
};
inline constexpr std::size_t columnCount = static_cast<std::size_t>(Column::DenominationHash) + 1;

std::string_view name(Column column);
/// Takes a name as `columnName` gives it.
std::optional<Column> parseColumn(std::string_view name);
/// Reads the `ROLE=NAME` of `--column`. Throws UsageError.
ColumnName parseColumnName(std::string_view text);
/// Whether the column holds a signature, a message or a token.
bool isEssential(Column column);

/// What a table's header, or the members of a JSON object, make of the rows.
struct TableLayout {
    enum class Kind : std::uint8_t { Incomplete, Signatures, Tokens, Coins };

    /// Takes names as `columnName` gives them.
    explicit TableLayout(std::span<const std::string> names);

    /// For each of the names. Those that are unknown, or that this kind of table does not use, have none.
    std::vector<std::optional<Column>> columns;
    Kind kind = Kind::Incomplete;
    Column signature = Column::Signature;
    Column message = Column::Message;
    /// Why every row is malformed: a column is there twice, or two contradict each other.
    Note conflict;
    /// For an incomplete table, the column that it needs, and the names that it has.
    std::string_view missing;
    std::string found;
};

/// One row's cells by column. A column that the table lacks is empty.
struct TableRow {
    std::uint64_t line = 0;
    std::array<std::string_view, columnCount> cells;

    std::string_view& operator[](Column column) { return cells[static_cast<std::size_t>(column)]; }
    std::string_view operator[](Column column) const { return cells[static_cast<std::size_t>(column)]; }
};

} // namespace sigmill
