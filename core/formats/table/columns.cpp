#include "formats/table/columns.h"

#include "base/excerpt.h"
#include "syntax/csv.h"

#include <algorithm>
#include <fmt/format.h>

namespace sigmill {
namespace {

constexpr std::array<std::string_view, columnCount> columnNames{"signature",
                                                                "signature_base32",
                                                                "message",
                                                                "message_hex",
                                                                "message_base64",
                                                                "message_base32",
                                                                "message_file",
                                                                "digest",
                                                                "token",
                                                                "key",
                                                                "n",
                                                                "e",
                                                                "public_key",
                                                                "id",
                                                                "scheme",
                                                                "hash",
                                                                "salt",
                                                                "mgf1",
                                                                "known_coin_id",
                                                                "coin_pub",
                                                                "age_commitment_hash",
                                                                "denom_sig",
                                                                "denominations_serial",
                                                                "denom_pub_hash"};

bool isUsed(Column column, TableLayout::Kind kind) {
    if (kind == TableLayout::Kind::Coins)
        return column >= Column::CoinId;
    if (kind == TableLayout::Kind::Tokens)
        return column >= Column::Token && column <= Column::Id;
    return column != Column::Token && column < Column::CoinId;
}

/// Columns of one group stand for the same thing, so a table can have only one of them.
Column groupOf(Column column) {
    if (column <= Column::SignatureBase32)
        return Column::Signature;
    return column <= Column::Digest ? Column::Message : column;
}

std::string listed(std::span<const std::string> names) {
    constexpr std::size_t mostListed = 20;
    std::string list;
    for (const std::string& name : names.first(std::min(names.size(), mostListed)))
        list.append(list.empty() ? "" : ", ").append(excerpt(name, 40));
    return names.size() > mostListed ? list + ", ..." : list;
}

} // namespace

std::string_view name(Column column) {
    return columnNames[static_cast<std::size_t>(column)];
}

std::optional<Column> parseColumn(std::string_view name) {
    if (name == "sig")
        return Column::Signature;
    if (name == "kid" || name == "key_id")
        return Column::Key;
    const auto* known = std::ranges::find(columnNames, name);
    return known == columnNames.end() ? std::nullopt : std::optional(static_cast<Column>(known - columnNames.begin()));
}

ColumnName parseColumnName(std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::string role = columnName(text.substr(0, equals));
    if (equals == std::string_view::npos || !parseColumn(role))
        throw UsageError(Note(PHRASE("core", "--column takes ROLE=NAME, not %1. The roles are: %2."), excerpt(text),
                              fmt::to_string(fmt::join(columnNames, ", "))));
    return {role, columnName(text.substr(equals + 1))};
}

bool isEssential(Column column) {
    return column <= Column::Token || column == Column::CoinSignature || column == Column::CoinPublicKey;
}

TableLayout::TableLayout(std::span<const std::string> names) {
    for (const std::string& name : names)
        columns.push_back(parseColumn(name));
    const auto has = [this](Column group) {
        return std::ranges::any_of(columns, [&](auto column) { return column && groupOf(*column) == group; });
    };
    if (has(Column::Signature) && has(Column::Message))
        kind = Kind::Signatures;
    else if (has(Column::CoinSignature) && has(Column::CoinPublicKey))
        kind = Kind::Coins;
    else if (has(Column::Token))
        kind = Kind::Tokens;
    else if (has(Column::CoinSignature) || has(Column::CoinPublicKey))
        missing = name(has(Column::CoinSignature) ? Column::CoinPublicKey : Column::CoinSignature);
    else
        missing = has(Column::Signature) ? "message, message_hex, message_base64, message_base32, message_file, digest"
                                         : "signature, signature_base32, token";
    if (kind == Kind::Incomplete)
        found = listed(names);

    std::array<const std::string*, columnCount> taken{};
    for (std::size_t index = 0; index < columns.size(); ++index) {
        std::optional<Column>& column = columns[index];
        if (!column || !isUsed(*column, kind)) {
            column.reset();
            continue;
        }
        const Column group = groupOf(*column);
        const std::string*& earlier = taken[static_cast<std::size_t>(group)];
        if (earlier != nullptr && *earlier == names[index])
            conflict = Note(PHRASE("core", "The record has %1 twice."), *earlier);
        else if (earlier != nullptr)
            conflict = Note(PHRASE("core", "The record has both %1 and %2. Keep one of them."), *earlier, names[index]);
        earlier = &names[index];
        if (group == Column::Signature || group == Column::Message)
            (group == Column::Signature ? signature : message) = *column;
    }
}

} // namespace sigmill
