// Keys in JSON: JWKs, sets and lists of them, rows of a key table, names with PEM, and a Taler exchange's /keys.
#include "base/encoding.h"
#include "base/excerpt.h"
#include "keys/jwk.h"
#include "keys/key_encodings.h"
#include "syntax/csv.h"
#include "syntax/json_splitter.h"

#include <fmt/core.h>

#include <charconv>
#include <deque>

namespace sigmill {
namespace {

void refuseDuplicateMember(const JsonValue& object) {
    if (const auto twice = object.duplicateMember())
        throw Error(Note(PHRASE("core", "The JSON has two members named %1."), excerpt(*twice)));
}

std::string_view memberText(const JsonValue& object, std::string_view name) {
    const auto member = object.find(name);
    return member ? member->string().value_or("") : "";
}

std::vector<JsonValue> memberList(const JsonValue& object, std::string_view name) {
    const auto member = object.find(name);
    return member ? member->elements() : std::vector<JsonValue>();
}

/// Some servers leave `kty` out. Their modulus is still base64, where a table's is hex.
bool isJwk(const JsonValue& object) {
    return object.find("kty") || object.find("x5c") ||
           memberText(object, "n").find_first_not_of("0123456789abcdefABCDEFx\\") != std::string_view::npos;
}

/// Returns false if the object has no column that holds a key.
bool readJsonRow(const JsonValue& object, ListedKey& listed) {
    std::vector<JsonMember> members;
    object.members(members);
    const auto valueOf = [&](std::string_view column) -> std::optional<JsonValue> {
        const auto member = std::ranges::find(members, column, [](const JsonMember& m) { return columnName(m.name); });
        return member == members.end() ? std::nullopt : std::optional(member->value);
    };
    if (!valueOf("n") && !valueOf("public_key") && !valueOf("denom_pub"))
        return false;
    std::deque<std::string> numbers;
    const auto cell = [&](std::string_view column) -> std::string_view {
        const auto value = valueOf(column);
        if (!value || value->type() != JsonValue::Type::Number)
            return value ? value->string().value_or("") : "";
        std::string& text = numbers.emplace_back(value->json());
        // A JSON number is decimal whatever the column, and the row wants its exponent in hex.
        std::uint64_t exponent = 0;
        if (column == "e" &&
            std::from_chars(text.data(), text.data() + text.size(), exponent).ptr == text.data() + text.size())
            text = fmt::format("0x{:x}", exponent);
        return text;
    };
    readKeyRow(cell, listed);
    return true;
}

void listTalerKeys(const JsonValue& root, std::uint64_t line, KeyFile& file) {
    for (const JsonValue& group : memberList(root, "denominations")) {
        for (const JsonValue& denomination : memberList(group, "denoms")) {
            file.list(line, [&](ListedKey& listed) {
                const std::string_view text = memberText(denomination, "rsa_pub");
                if (text.empty())
                    throwNotRsaKey();
                const auto mask = group.find("age_mask");
                const std::string digits = mask ? mask->json() : "0";
                std::uint32_t ageMask = 0;
                Bytes encoding;
                if (std::from_chars(digits.data(), digits.data() + digits.size(), ageMask).ec != std::errc() ||
                    !fromCrockfordBase32(text, encoding))
                    throw Error(Note(PHRASE("core", "The denomination's rsa_pub or age_mask cannot be read.")));
                readDenomination(ageMask, encoding, listed);
            });
        }
    }
}

/// An object whose members are certificates or keys under their names, as Firebase publishes them, or a list of such.
void listPemMembers(const JsonValue& root, std::uint64_t line, KeyFile& file) {
    std::vector<JsonMember> members;
    root.members(members);
    for (const JsonValue& element : root.elements())
        members.push_back({"", element});
    for (const JsonMember& member : members) {
        if (const std::string_view text = member.value.string().value_or(""); startsAsPem(text)) {
            file.list(line, [&](ListedKey& listed) {
                listed.addLabel(member.name);
                readKeyText(text, listed);
            });
        }
    }
}

void listJsonValue(const JsonValue& value, const JsonPiece& piece, KeyFile& file) {
    bool isKey = true;
    file.list(piece.line, [&](ListedKey& listed) {
        if (isJwk(value))
            readJwk(value, listed);
        else
            isKey = readJsonRow(value, listed);
        refuseDuplicateMember(value);
        if (!isKey && !piece.isOutermost && value.find("kid"))
            readJwk(value, listed);
    });
    if (isKey)
        return;
    listTalerKeys(value, piece.line, file);
    listPemMembers(value, piece.line, file);
    // A set within a list of sets. Those of an outermost set were cut out, and left an empty list.
    for (const JsonValue& key : memberList(value, "keys"))
        if (key.type() == JsonValue::Type::Object)
            listJsonValue(key, {"", piece.line, false}, file);
}

} // namespace

bool startsAsJsonKeys(std::string_view head) {
    head = trimmed(head);
    const std::string_view inside = trimmed(head.substr(std::min<std::size_t>(1, head.size())));
    return head.starts_with('{') ||
           (head.starts_with('[') && (inside.starts_with('{') || inside.starts_with('"') || inside == "]"));
}

void listJsonKeys(TextWindow& text, KeyFile& file) {
    JsonParser parser;
    splitJson(text, [&](const JsonPiece& piece) {
        const auto value = parser.parse(piece.text);
        if (!value && piece.isOutermost)
            throw Error(parser.problem());
        if (!value) {
            file.list(piece.line, [&](ListedKey&) { throw Error(parser.problem()); });
            return;
        }
        if (piece.isOutermost && value->find("keys"))
            refuseDuplicateMember(*value);
        listJsonValue(*value, piece, file);
    });
}

} // namespace sigmill
