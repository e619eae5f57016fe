#include "formats/token/sd_jwt.h"

#include "base/encoding.h"
#include "base/excerpt.h"
#include "syntax/refusal.h"
#include "syntax/text.h"

#include <algorithm>
#include <set>

namespace sigmill {
namespace {

bool isKeyBinding(std::string_view token) {
    Bytes header;
    return std::ranges::count(token, '.') == 2 && fromBase64(token.substr(0, token.find('.')), header) &&
           asText(header).find(R"("kb+jwt")") != std::string_view::npos;
}

/// The strings under `_sd`, which hide members, and under `...`, which hide an array's elements.
void collectDigests(const JsonValue& value, std::set<std::string>& digests) {
    for (const JsonValue& element : value.elements())
        collectDigests(element, digests);
    std::vector<JsonMember> members;
    value.members(members);
    for (const auto& [name, inner] : members) {
        if (name != "_sd" && name != "...")
            collectDigests(inner, digests);
        else
            for (const JsonValue& digest : name == "_sd" ? inner.elements() : std::vector{inner})
                digests.emplace(digest.string().value_or(""));
    }
}

JsonValue parseSdJson(std::string_view text, JsonParser& json) {
    const auto value = text.size() > JsonParser::largeText ? std::nullopt : json.parseLoosely(text);
    if (!value)
        throw Error(Note(PHRASE("core", "The SD-JWT's payload or a disclosure is not JSON of at most 1 MiB.")));
    return *value;
}

} // namespace

std::optional<std::vector<std::string_view>> disclosuresIn(std::string_view text) {
    const std::size_t first = text.find('~');
    if (first == std::string_view::npos)
        return std::nullopt;
    text.remove_prefix(first + 1);
    std::vector<std::string_view> disclosures;
    Bytes decoded;
    for (std::size_t end = 0; (end = text.find('~')) != std::string_view::npos; text.remove_prefix(end + 1)) {
        if (!fromBase64(text.substr(0, end), decoded) || !trimmed(asText(decoded)).starts_with('['))
            return std::nullopt;
        disclosures.push_back(text.substr(0, end));
    }
    return text.empty() || isKeyBinding(text) ? std::optional(disclosures) : std::nullopt;
}

std::string_view withDisclosures(std::string_view token, std::string_view text) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.";
    const std::string_view after(token.end(), text.end());
    std::size_t end = 0;
    // A part with dots is the last, so a line of many tokens is not searched again for each.
    while (after.substr(end).starts_with('~')) {
        const std::size_t start = end + 1;
        end = std::min(after.find_first_not_of(letters, start), after.size());
        if (after.substr(start, end - start).find('.') != std::string_view::npos)
            break;
    }
    return end > 0 && disclosuresIn(after.substr(0, end)) ? std::string_view(token.data(), token.size() + end) : token;
}

void requireDisclosed(std::span<const std::string_view> disclosures, std::string_view payload, JsonParser& json) {
    if (disclosures.empty())
        return;
    const JsonValue claims = parseSdJson(payload, json);
    const auto named = claims.find("_sd_alg");
    const std::string_view hashName = named ? named->string().value_or("") : "sha-256";
    const auto hash = parseHash(hashName);
    if (!hash)
        throw Refusal(
            Reason::Unsupported,
            Note(PHRASE("core", "The SD-JWT's _sd_alg is %1, which Sigmill does not know."), excerpt(hashName)));
    std::set<std::string> digests;
    collectDigests(claims, digests);
    // Digests cannot form a loop, so if each disclosure's is listed anywhere, each leads back to the payload.
    Bytes decoded;
    for (const std::string_view disclosure : disclosures)
        collectDigests(parseSdJson(fromBase64(disclosure, decoded) ? asText(decoded) : "", json), digests);
    for (std::size_t index = 0; index < disclosures.size(); ++index)
        if (!digests.contains(toBase64Url(digestOf(*hash, asBytes(disclosures[index])).view())))
            throw Refusal(Reason::Mismatch,
                          Note(PHRASE("core", "The SD-JWT's disclosure number %1 is not one that its issuer signed."),
                               index + 1));
}

} // namespace sigmill
