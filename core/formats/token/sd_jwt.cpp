#include "formats/token/sd_jwt.h"

#include "base/base64_digits.h"
#include "base/encoding.h"
#include "base/excerpt.h"
#include "base/json_writer.h"
#include "syntax/refusal.h"

#include <algorithm>
#include <map>
#include <set>

namespace sigmill {
namespace {

/// Takes a tilde off the front, as URLs, JSON, web servers and XML write it.
bool takeTilde(std::string_view& text) {
    if (text.empty() || text.front() == '"' || text.front() == ' ')
        return false;
    for (const std::string_view tilde :
         {"~", "%7E", "%7e", "%257E", "%257e", "\\u007E", "\\u007e", "\\x7E", "\\x7e", "&#126;"})
        if (text.starts_with(tilde)) {
            text.remove_prefix(tilde.size());
            return true;
        }
    return false;
}

/// The payload and the disclosures as the elements of one array. Each is parsed alone first, so that none can close
/// another's brackets.
std::vector<JsonValue> parseTogether(std::string_view payload, std::span<const std::string_view> disclosures,
                                     JsonParser& json) {
    std::string all;
    const auto append = [&](std::string_view text) {
        if (all.size() + text.size() > 4 * JsonParser::largeText)
            throw Refusal(Reason::TooLarge,
                          Note(PHRASE("core", "The SD-JWT's payload and disclosures are larger than 4 MiB.")));
        if (!json.parseLoosely(text))
            throw Error(Note(PHRASE("core", "The SD-JWT's payload or a disclosure is not JSON.")));
        all.append(all.empty() ? "[" : ",").append(text);
    };
    append(payload);
    Bytes decoded;
    for (const std::string_view disclosure : disclosures)
        append(fromBase64(disclosure, decoded) ? asText(decoded) : "");
    const auto parsed = json.parseLoosely(all + ']');
    if (!parsed)
        throw Error(json.problem());
    return parsed->elements();
}

/// Section 4.1.1. SHA-1 is not "deemed secure" (section 7.1, step 2).
Hash hashOfDisclosures(const JsonValue& claims) {
    const auto named = claims.find("_sd_alg");
    const std::string_view name = named ? named->string().value_or("") : "sha-256";
    const auto hash = parseHash(name);
    if (!hash || hash == Hash::Sha1)
        throw Refusal(Reason::Unsupported,
                      Note(PHRASE("core", "The SD-JWT's _sd_alg is %1, which Sigmill does not take."), excerpt(name)));
    return *hash;
}

class ClaimWriter {
public:
    /// The disclosures that no digest has named yet, by their digests.
    std::map<std::string, JsonValue, std::less<>> unused;
    std::string text;

    void write(const JsonValue& value, unsigned depth) {
        constexpr unsigned deepest = 64;
        if (depth > deepest)
            throw Error(Note(PHRASE("core", "The JSON is nested more than %1 levels deep."), deepest));
        if (value.type() == JsonValue::Type::Object)
            writeObject(value, depth + 1);
        else if (value.type() == JsonValue::Type::Array)
            writeArray(value, depth + 1);
        else
            text += value.json();
    }

private:
    /// The parts of the digest's disclosure. Empty for a decoy, or for what the holder withholds (step 3.c.i).
    std::vector<JsonValue> take(const JsonValue& digest, std::size_t size) {
        const auto name = digest.string();
        if (!name)
            throw Error(Note(PHRASE("core", "The SD-JWT has _sd or ... where it does not hold digests.")));
        if (!seen_.insert(*name).second) // Step 4.
            throw Error(Note(PHRASE("core", "The SD-JWT lists a digest twice.")));
        const auto disclosure = unused.find(*name);
        if (disclosure == unused.end())
            return {};
        std::vector<JsonValue> parts = disclosure->second.elements();
        unused.erase(disclosure);
        // Steps 3.c.ii.1 and 3.c.iii.1: a salt, for a member its name, and a value.
        if (parts.size() != size || !parts.front().string() || !parts[size - 2].string())
            throw Error(
                Note(PHRASE("core", "A disclosure of the SD-JWT lacks the form that its digest's place demands.")));
        return parts;
    }

    void writeObject(const JsonValue& object, unsigned depth) {
        std::vector<JsonMember> members = object.members();
        if (const auto digests = object.find("_sd"); digests && digests->type() == JsonValue::Type::Array) {
            members.erase(std::ranges::find(members, "_sd", &JsonMember::name));
            for (const JsonValue& digest : digests->elements())
                if (const std::vector<JsonValue> parts = take(digest, 3); !parts.empty())
                    members.push_back({parts[1].string().value_or(""), parts[2]});
        }
        std::set<std::string_view> names;
        text += '{';
        for (const auto& [name, value] : members) {
            if (name == "_sd" || name == "...") // Step 3.c.ii.2, and section 4.1.
                throw Error(Note(PHRASE("core", "The SD-JWT has _sd or ... where it does not hold digests.")));
            if (!names.insert(name).second) // Step 3.c.ii.3.
                throw Error(Note(PHRASE("core", "The SD-JWT has the claim %1 twice."), excerpt(name)));
            text.append(names.size() > 1 ? "," : "").append(quoter_.value(name).take()) += ':';
            write(value, depth);
        }
        text += '}';
    }

    void writeArray(const JsonValue& array, unsigned depth) {
        text += '[';
        for (JsonValue element : array.elements()) {
            if (const auto members = element.members(); members.size() == 1 && members.front().name == "...") {
                const std::vector<JsonValue> parts = take(members.front().value, 2);
                if (parts.empty())
                    continue;
                element = parts[1];
            }
            text += text.back() == '[' ? "" : ",";
            write(element, depth);
        }
        text += ']';
    }

    std::set<std::string_view> seen_;
    JsonWriter quoter_;
};

} // namespace

Presentation splitPresentation(std::string_view text) {
    Presentation presentation;
    for (std::size_t end = 0; (end = text.find('~')) != std::string_view::npos; text.remove_prefix(end + 1))
        presentation.disclosures.push_back(text.substr(0, end));
    presentation.keyBinding = text;
    return presentation;
}

void takePresentation(std::string_view& text, std::string& token) {
    while (takeTilde(text)) {
        std::size_t end = countBase64Digits(text, Base64Alphabet::Url);
        for (int dots = 0; dots < 2 && end > 0 && text.substr(end).starts_with('.'); ++dots)
            end += 1 + countBase64Digits(text.substr(end + 1), Base64Alphabet::Url);
        token.append("~").append(text.substr(0, end));
        text.remove_prefix(end);
    }
}

DisclosedClaims disclose(std::string_view payload, std::span<const std::string_view> disclosures, JsonParser& json) {
    const std::vector<JsonValue> values = parseTogether(payload, disclosures, json);
    if (values.front().type() != JsonValue::Type::Object)
        throw Error(Note(PHRASE("core", "The SD-JWT's payload is not a JSON object.")));
    const Hash hash = hashOfDisclosures(values.front());
    const auto digestAt = [&](std::size_t index) {
        return toBase64Url(digestOf(hash, asBytes(disclosures[index])).view());
    };
    ClaimWriter claims;
    for (std::size_t index = 0; index < disclosures.size(); ++index)
        if (!claims.unused.emplace(digestAt(index), values[index + 1]).second) // Section 4.
            throw Error(Note(PHRASE("core", "The SD-JWT's disclosure number %1 repeats an earlier one."), index + 1));
    claims.write(values.front(), 0);
    for (std::size_t index = 0; !claims.unused.empty(); ++index) // Step 5.
        if (claims.unused.contains(digestAt(index)))
            throw Refusal(Reason::Mismatch,
                          Note(PHRASE("core", "The SD-JWT's disclosure number %1 is not one that its issuer signed."),
                               index + 1));
    return {std::move(claims.text), hash};
}

} // namespace sigmill
