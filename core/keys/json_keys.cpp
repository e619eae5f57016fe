// Keys in JSON: JWKs, sets and lists of them, rows of a key table, names with PEM, the listings of key services, and
// a Taler exchange's /keys.
#include "base/encoding.h"
#include "base/excerpt.h"
#include "keys/jwk.h"
#include "keys/key_encodings.h"
#include "syntax/asn1/other_algorithm.h"
#include "syntax/csv.h"
#include "syntax/json_elements.h"
#include "syntax/number.h"

#include <fmt/format.h>

#include <deque>

namespace sigmill {
namespace {

void refuseDuplicateMember(const JsonValue& object) {
    if (const auto twice = object.duplicateMember())
        throw Error(Note(PHRASE("core", "The JSON has two members named %1."), excerpt(*twice)));
}

std::vector<JsonValue> memberList(const JsonValue& object, std::string_view name) {
    const auto member = object.find(name);
    return member ? member->elements() : std::vector<JsonValue>();
}

/// Some servers leave `kty` out. Their modulus is still base64, where a table's is hex.
bool isJwk(const JsonValue& object) {
    return object.find("kty") || object.find("x5c") || (object.find("crv") && object.find("x")) ||
           object.textOf("n").find_first_not_of("0123456789abcdefABCDEFx\\") != std::string_view::npos;
}

/// Returns false if the object has no column that holds a key.
bool readJsonRow(const JsonValue& object, ListedKey& listed) {
    const std::vector<JsonMember> members = object.members();
    const auto valueOf = [&](std::string_view column) -> std::optional<JsonValue> {
        const auto member = std::ranges::find(members, column, [](const JsonMember& m) { return columnName(m.name); });
        return member == members.end() ? std::nullopt : std::optional(member->value);
    };
    if (!valueOf("n") && !valueOf("public_key") && !valueOf("denom_pub") && !(valueOf("curve") && valueOf("x")))
        return false;
    std::deque<std::string> numbers;
    const auto cell = [&](std::string_view column) -> std::string_view {
        const auto value = valueOf(column);
        if (!value || value->type() != JsonValue::Type::Number)
            return value ? value->string().value_or("") : "";
        std::string& text = numbers.emplace_back(value->json());
        // A JSON number is decimal whatever the column, and the row wants its exponent in hex.
        if (const auto exponent = column == "e" ? parseNumber<std::uint64_t>(text) : std::nullopt)
            text = fmt::format("0x{:x}", *exponent);
        return text;
    };
    readKeyRow(cell, listed);
    return true;
}

/// The first of these members that has a text. Keycloak's exports put each text in a list of its own.
std::string_view listingText(const JsonValue& object, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        const std::vector<JsonValue> list = memberList(object, name);
        if (const auto text = list.size() == 1 ? list[0].string().value_or("") : object.textOf(name); !text.empty())
            return text;
    }
    return {};
}

/// The name that a listing gives its key, as a text or as a number.
std::string listingId(const JsonValue& object) {
    for (const std::string_view name : {"kid", "KeyId", "keyId", "keyid", "key_id", "key_identifier", "id"}) {
        if (const auto member = object.find(name); member && member->type() == JsonValue::Type::Number)
            return member->json();
        if (const std::string_view text = listingText(object, {name}); !text.empty())
            return std::string(text);
    }
    return {};
}

/// A key as Keycloak or AWS KMS lists it. Returns false if the object is none.
bool readServiceListing(const JsonValue& object, ListedKey& listed) {
    const std::string_view text =
        listingText(object, {"certificate", "publicKey", "PublicKey", "ecdsaPublicKey", "eddsaPublicKey", "base64"});
    // PEM under a name of the user's own is read with its neighbours.
    const std::string kid = listingId(object);
    if (text.empty() || (startsAsPem(text) && kid.empty()))
        return false;
    listed.addKid(kid);
    if (kid.starts_with("arn:"))
        listed.addKid(kid.substr(kid.rfind('/') + 1));
    readKeyText(text, listed);
    const std::string use = columnName(listingText(object, {"use", "keyUse", "KeyUsage"}));
    if (!use.empty() && use != "sig" && use != "sign_verify")
        listed.restriction = Restriction::banned(Restriction::Ban::Encryption);
    else if (!listed.restriction.algorithm.scheme)
        listed.restriction = restrictionToJoseAlgorithm(listingText(object, {"algorithm"}), *listed.key);
    return true;
}

void listTalerKeys(const JsonValue& root, std::uint64_t line, KeyFile& file) {
    for (const JsonValue& group : memberList(root, "denominations")) {
        for (const JsonValue& denomination : memberList(group, "denoms")) {
            file.list(line, [&](ListedKey& listed) {
                const std::string_view text = denomination.textOf("rsa_pub");
                if (text.empty())
                    throwOtherKey("Clause-Schnorr");
                const auto mask = group.find("age_mask");
                const auto ageMask = parseNumber<std::uint32_t>(mask ? mask->json() : "0");
                Bytes encoding;
                if (!ageMask || !fromCrockfordBase32(text, encoding))
                    throw Error(Note(PHRASE("core", "The denomination's rsa_pub or age_mask cannot be read.")));
                readDenomination(*ageMask, encoding, listed);
            });
        }
    }
}

/// An object whose members are certificates or keys under their names, as Firebase publishes them, or one of a list.
void listPemMembers(const JsonValue& root, std::uint64_t line, KeyFile& file) {
    std::vector<JsonMember> members = root.members();
    members.push_back({"", root});
    for (const JsonMember& member : members) {
        if (const std::string_view text = member.value.string().value_or(""); startsAsPem(text)) {
            file.list(line, [&](ListedKey& listed) {
                if (member.name == "pem" || member.name == "key")
                    listed.addKid(listingId(root));
                // Google Cloud KMS has the key under "pem", which is no name.
                listed.addKid(member.name == "pem" ? root.textOf("name") : member.name);
                readKeyText(text, listed);
            });
        }
    }
}

/// `id` is the name of the member that it is in a map of keys.
void listJsonValue(const JsonValue& value, const JsonElement& piece, KeyFile& file, std::string_view id = {});

/// Whether a member's name, or a key's state, says that the keys are not, or no longer, for verifying.
bool isWithdrawn(std::string_view name) {
    const std::string folded = columnName(name);
    return folded.starts_with("old") ||
           std::ranges::any_of(std::array{"revo", "compromis", "expired", "retired", "disabled", "inactive", "delet",
                                          "destroy", "block", "blacklist", "deny", "denied", "banned", "untrust",
                                          "distrust", "encrypt", "secret"},
                               [&](const char* word) { return folded.find(word) != std::string::npos; });
}

bool isMarkedWithdrawn(const JsonValue& object) {
    return std::ranges::any_of(object.members(), [](const JsonMember& member) {
        return member.name == "status" || member.name == "state"
                   ? isWithdrawn(member.value.string().value_or(""))
                   : member.value.type() == JsonValue::Type::Boolean && member.value.json() == "true" &&
                         (member.name == "revoked" || member.name == "disabled" || member.name == "expired");
    });
}

/// An element of a list of keys, or a member of a map of them: the key's text, or an object with it.
void listEntry(const JsonValue& entry, std::string_view id, const JsonElement& piece, KeyFile& file) {
    constexpr std::size_t shortestKey = 43;
    if (const std::string_view text = entry.string().value_or(""); text.size() >= shortestKey)
        file.list(piece.line, [&](ListedKey& listed) {
            listed.addKid(id);
            readKeyText(text, listed);
        });
    else if (entry.type() == JsonValue::Type::Object)
        listJsonValue(entry, piece, file, id);
}

/// Keys may lie at any depth, but only under a name that says so: another could be a list of revoked ones. The `keys`
/// of an outermost set were cut out, and left an empty list.
void listInnerKeys(const JsonValue& object, std::uint64_t line, KeyFile& file) {
    constexpr std::array<std::string_view, 6> wrappers{
        "key", "jwk", "jwks", "components", "org.keycloak.keys.KeyProvider", "config"};
    for (const auto& [name, value] : object.members()) {
        if (isWithdrawn(name))
            continue;
        const bool isArray = value.type() == JsonValue::Type::Array;
        const bool isList = columnName(name).ends_with("keys") || name == "certificates";
        const JsonElement piece{.line = line, .isInList = name == "keys"};
        std::vector<JsonMember> entries;
        if (isList && !isArray && !isJwk(value) && !value.find("keys"))
            value.members(entries);
        else
            for (const JsonValue& element : isArray ? value.elements() : std::vector{value})
                entries.push_back({"", element});
        for (const auto& [id, entry] : entries) {
            if (isMarkedWithdrawn(entry))
                continue;
            if (isList)
                listEntry(entry, id, piece, file);
            else if (entry.type() == JsonValue::Type::Object && std::ranges::count(wrappers, name) > 0)
                listJsonValue(entry, piece, file);
            else
                listInnerKeys(entry, line, file);
        }
    }
}

void listJsonValue(const JsonValue& value, const JsonElement& piece, KeyFile& file, std::string_view id) {
    bool isKey = true;
    file.list(piece.line, [&](ListedKey& listed) {
        listed.addKid(id);
        if (isJwk(value))
            readJwk(value, listed);
        else
            isKey = readJsonRow(value, listed) || readServiceListing(value, listed);
        refuseDuplicateMember(value);
        // Keycloak lists its secret keys too, with a type and nothing to load.
        if (const std::string_view type = value.textOf("type"); !isKey && value.find("providerId") && value.find("kid"))
            throwOtherKey(type);
        if (!isKey && piece.isInList && value.find("kid"))
            readJwk(value, listed);
    });
    if (isKey)
        return;
    listTalerKeys(value, piece.line, file);
    listPemMembers(value, piece.line, file);
    listInnerKeys(value, piece.line, file);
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
    bool isAmongKeys = false;
    for (JsonElements elements(text, "keys"); const auto piece = elements.next();) {
        if (piece->kind == JsonElement::Kind::TooLarge)
            throw Error(Note(PHRASE("core", "A key in it is longer than %1 MiB."), maxRecordBytes >> 20));
        if (piece->lacksComma)
            throw Error(
                Note(PHRASE("core", "This is not JSON: the value on line %1 lacks a comma before it."), piece->line));
        if (piece->kind != JsonElement::Kind::Value)
            isAmongKeys = piece->kind == JsonElement::Kind::Opening;
        if (piece->kind == JsonElement::Kind::Opening)
            continue;
        auto value = parser.parse(piece->text);
        // A JWK whose modulus is a number is told so.
        if (!value && (value = parser.parseLoosely(piece->text)) && !value->find("kty"))
            value = parser.parse(piece->text);
        if (!value && !piece->isInList)
            throw Error(parser.problem());
        if (!value) {
            file.list(piece->line, [&](ListedKey&) { throw Error(parser.problem()); });
            continue;
        }
        if (piece->kind == JsonElement::Kind::Wrapper)
            refuseDuplicateMember(*value);
        if (isAmongKeys && value->string())
            listEntry(*value, {}, *piece, file);
        else
            listJsonValue(*value, *piece, file);
    }
}

} // namespace sigmill
