#include "formats/table/columns.h"

#include "base/excerpt.h"
#include "syntax/csv.h"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>
#include <fmt/ranges.h>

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

/// The user's own names come first, and displace the documented ones for the same thing.
std::vector<TableLayout::Use> findColumns(std::span<const std::string> names, std::span<const ColumnName> own) {
    std::vector<TableLayout::Use> uses;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::optional<Column> parsed = parseColumn(names[index]);
        const Column documented = parsed.value_or(Column::Id);
        bool counts = parsed.has_value();
        for (const auto& [role, heading] : own) {
            const Column column = parseColumn(role).value_or(Column::Id);
            if (!heading.empty() && heading == names[index])
                uses.push_back({index, column});
            const bool displaces = heading == names[index] || groupOf(documented) == groupOf(column) ||
                                   (column == Column::Token && documented < Column::Message);
            counts = counts && !(heading.empty() ? role == names[index] : displaces);
        }
        if (counts)
            uses.push_back({index, documented});
    }
    return uses;
}

bool hasGroup(std::span<const TableLayout::Use> uses, Column group) {
    return std::ranges::any_of(uses, [&](const TableLayout::Use& use) { return groupOf(use.column) == group; });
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

TableLayout::TableLayout(std::span<const std::string> names, std::span<const ColumnName> own)
    : uses(findColumns(names, own)) {
    if (hasGroup(uses, Column::Signature) && hasGroup(uses, Column::Message))
        kind = Kind::Signatures;
    else if (hasGroup(uses, Column::CoinSignature) && hasGroup(uses, Column::CoinPublicKey))
        kind = Kind::Coins;
    else if (hasGroup(uses, Column::Token))
        kind = Kind::Tokens;
    const auto isPayload = [](const Use& use) { return use.column >= Column::Message && use.column < Column::Digest; };
    if (kind != Kind::Signatures && std::ranges::count_if(uses, isPayload) == 1)
        payload = *std::ranges::find_if(uses, isPayload);
    std::erase_if(uses, [this](const Use& use) { return !isUsed(use.column, kind); });

    std::array<const std::string*, columnCount> taken{};
    for (const auto [index, column] : uses) {
        const Column group = groupOf(column);
        const std::string*& earlier = taken[static_cast<std::size_t>(group)];
        if (earlier != nullptr && *earlier == names[index])
            conflict = Note(PHRASE("core", "The record has %1 twice."), *earlier);
        else if (earlier != nullptr)
            conflict =
                Note(PHRASE("core", "The record has both %1 and %2. Keep one, or ignore one as in --column %2=."),
                     *earlier, names[index])
                    .tagged(NoteTag::MapColumns);
        earlier = &names[index];
        if (group == Column::Signature || group == Column::Message)
            (group == Column::Signature ? signature : message) = column;
    }

    const auto has = [&](std::string_view name) { return std::ranges::find(names, name) != names.end(); };
    const std::string* messageName = taken[static_cast<std::size_t>(Column::Message)];
    if (messageName != nullptr && *messageName == "message" && has("topicarn") && has("signatureversion")) {
        conflictReason = Reason::Unsupported;
        conflict =
            Note(
                PHRASE(
                    "core",
                    "This is an Amazon SNS message, whose signature covers more than its Message. Add SNS's string to sign, and name it with --column message=NAME."))
                .tagged(NoteTag::MapColumns);
    }
}

std::size_t TableLayout::signatureIndex() const {
    const Column column = kind == Kind::Tokens  ? Column::Token
                          : kind == Kind::Coins ? Column::CoinSignature
                                                : signature;
    const auto use = std::ranges::find(uses, column, &Use::column);
    return use == uses.end() ? 0 : use->index;
}

std::size_t TableLayout::essentialWidth() const {
    std::size_t width = 0;
    for (const auto [index, column] : uses)
        width = isEssential(column) ? index + 1 : width;
    return width;
}

namespace {

std::string listed(std::span<const std::string> names) {
    constexpr std::size_t mostListed = 20;
    std::string list;
    for (const std::string& name : names.first(std::min(names.size(), mostListed)))
        list.append(list.empty() ? "" : ", ").append(excerpt(name, 40));
    return names.size() > mostListed ? list + ", ..." : list;
}

using Words = std::span<const std::string_view>;
constexpr std::array<std::string_view, 2> signatureWords{"signature", "sig"};
constexpr std::array<std::string_view, 7> messageWords{"message", "body", "payload", "msg", "data", "content", "text"};

/// The first name that has one of the words and nothing that a shell would act on.
std::optional<std::string_view> likelyName(std::span<const std::string> names, Words words) {
    const auto isPlain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '.';
    };
    for (const std::string_view word : words)
        for (const std::string& name : names)
            if (name.size() <= 40 && name.find(word, name.rfind('.') + 1) != std::string::npos &&
                !name.ends_with("id") && std::ranges::all_of(name, isPlain))
                return name;
    return std::nullopt;
}

std::string likelyOption(std::string_view role, std::span<const std::string> names, Words words) {
    return fmt::format("--column {}={}", role, likelyName(names, words).value_or("NAME"));
}

} // namespace

bool suggestSignedMessages(std::span<const std::string> names) {
    const auto signature = likelyName(names, signatureWords);
    const auto message = likelyName(names, messageWords);
    return signature && message && signature != message;
}

std::optional<std::string_view> likelyMessageName(std::span<const std::string> names) {
    return likelyName(names, messageWords);
}

Note absentOwnColumn(std::span<const std::string> names, std::span<const ColumnName> own) {
    for (const auto& [role, heading] : own)
        if (!heading.empty() && std::ranges::find(names, heading) == names.end())
            return Note(PHRASE("core", "--column %1=%2 names none of these: %3."), role, excerpt(heading),
                        listed(names))
                .tagged(NoteTag::MapColumns);
    return {};
}

Note adviceOnColumns(std::span<const std::string> names, std::span<const ColumnName> own) {
    if (Note absent = absentOwnColumn(names, own); !absent.empty())
        return absent;
    const std::vector<TableLayout::Use> uses = findColumns(names, own);
    std::string_view needed = hasGroup(uses, Column::Signature)
                                  ? "message, message_hex, message_base64, message_base32, message_file, digest"
                                  : "signature, signature_base32, token";
    std::vector<std::string> options;
    if (hasGroup(uses, Column::CoinSignature) || hasGroup(uses, Column::CoinPublicKey)) {
        needed = name(hasGroup(uses, Column::CoinSignature) ? Column::CoinPublicKey : Column::CoinSignature);
        options.push_back(likelyOption(needed, names, {}));
    } else {
        // As in "signed_text".
        const bool namesOneForBoth =
            !hasGroup(uses, Column::Message) && likelyName(names, signatureWords) == likelyName(names, messageWords);
        if (!hasGroup(uses, Column::Signature))
            options.push_back(likelyOption("signature", names, namesOneForBoth ? Words() : signatureWords));
        if (!hasGroup(uses, Column::Message))
            options.push_back(likelyOption("message", names, messageWords));
    }
    return Note(PHRASE("core", "It needs one of: %1. It has: %2. Say which is which, as in %3."), needed, listed(names),
                fmt::to_string(fmt::join(options, " ")))
        .tagged(NoteTag::MapColumns);
}

} // namespace sigmill
