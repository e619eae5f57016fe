#include "formats/token/claims.h"

#include "base/encoding.h"
#include "crypto/hash.h"
#include "files/source.h"
#include "syntax/number.h"
#include "syntax/text.h"
#include "syntax/token_search.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <functional>
#include <utility>

namespace sigmill {
namespace {

constexpr double farthestDate = 1e18;

[[noreturn]] void throwUnreadableClaims() {
    throw Error(Note(PHRASE("core", "--at needs the token's claims as JSON of at most 1 MiB, with no name twice, and "
                                    "with numbers for nbf and exp.")));
}

/// Rounded up.
std::optional<std::int64_t> numericDate(const JsonValue& claims, std::string_view name) {
    const auto claim = claims.find(name);
    if (!claim || claim->type() == JsonValue::Type::Null)
        return std::nullopt;
    const auto seconds = parseNumber<double>(claim->json());
    if (!seconds)
        throwUnreadableClaims();
    return static_cast<std::int64_t>(std::ceil(std::clamp(*seconds, -farthestDate, farthestDate)));
}

/// Calls `read` with the calling thread's reader and the token's payload.
template <typename Read>
auto withPayloadOf(std::string_view token, const Read& read) {
    thread_local TokenClaims claims;
    thread_local Bytes payload;
    const std::size_t start = token.find('.') + 1;
    fromBase64(token.substr(start, token.find('.', start) - start), payload);
    return read(claims, asText(payload));
}

} // namespace

std::string_view TokenClaims::id(std::string_view token, std::string_view payload) {
    constexpr std::size_t longestId = 128;
    if (const std::string_view id = jti(payload); !id.empty() && id.size() <= longestId && !holdsToken(id))
        return id;
    const Digest digest = digestOf(Hash::Sha256, asBytes(token));
    // In halves, which are short enough to need no allocation.
    toHex(digest.view().first(4)).copy(shortHash_.data(), 8);
    toHex(digest.view().subspan(4, 4)).copy(shortHash_.data() + 8, 8);
    return {shortHash_.data(), shortHash_.size()};
}

std::string_view TokenClaims::jti(std::string_view payload) {
    if (payload.size() > JsonParser::largeText)
        return "";
    if (splitPlainJson(payload, members_)) {
        const auto claim = std::ranges::find(members_, "jti", &FlatMember::name);
        return claim != members_.end() && claim->type == FlatMember::Type::String ? claim->value : "";
    }
    const auto claims = payload.find("jti\"") == std::string_view::npos ? std::nullopt : json_.parse(payload);
    return claims ? claims->textOf("jti") : "";
}

RecordFields TokenClaims::fields(std::string_view payload) {
    const auto claims = payload.size() > JsonParser::largeText ? std::nullopt : json_.parseLoosely(payload);
    if (!claims)
        return {};
    const auto shown = [](std::string_view value) { return holdsToken(value) ? "" : value; };
    const auto time = [&](std::string_view name) -> std::optional<std::int64_t> {
        const auto claim = claims->find(name);
        const auto seconds = claim ? parseNumber<double>(claim->json()) : std::nullopt;
        return seconds && std::abs(*seconds) < farthestDate ? std::optional(static_cast<std::int64_t>(*seconds))
                                                            : std::nullopt;
    };
    return {issuer_ = shown(claims->textOf("iss")), subject_ = shown(claims->textOf("sub")), time("nbf"), time("exp")};
}

std::string TokenClaims::claim(std::string_view payload, std::string_view name) {
    auto value = payload.size() > JsonParser::largeText ? std::nullopt : json_.parseLoosely(payload);
    // A name may be a URL, with dots of its own.
    for (std::size_t dot = 0; value && !value->find(name) && (dot = name.find('.')) != name.npos;
         name.remove_prefix(dot + 1))
        value = value->find(name.substr(0, dot));
    value = value ? value->find(name) : std::nullopt;
    if (!value)
        return {};
    const auto text = value->string();
    return text ? std::string(*text) : value->json();
}

/// None unless the claims are plain JSON with distinct names, and the two times are natural numbers.
std::optional<TokenPeriod> TokenClaims::plainPeriod(std::string_view payload) {
    constexpr std::size_t mostClaims = 64;
    // Past this a double, as which the general parser reads a time, is no longer exact.
    constexpr std::size_t mostDigits = 15;
    if (!splitPlainJson(payload, members_) || members_.size() > mostClaims)
        return std::nullopt;
    TokenPeriod period;
    std::uint64_t seen = 0;
    for (auto claim = members_.begin(); claim != members_.end(); ++claim) {
        const std::string_view name = claim->name;
        const std::size_t mix =
            name.empty() ? 0 : name.size() + 5U * asBytes(name).front() + 11U * asBytes(name).back();
        const std::uint64_t bit = std::uint64_t{1} << mix % 64;
        if ((std::exchange(seen, seen | bit) & bit) != 0 &&
            std::ranges::find(members_.begin(), claim, name, &FlatMember::name) != claim)
            return std::nullopt;
        if (name != "nbf" && name != "exp")
            continue;
        if (claim->type != FlatMember::Type::Number || claim->value.size() > mostDigits)
            return std::nullopt;
        std::int64_t seconds = 0;
        std::from_chars(claim->value.data(), claim->value.data() + claim->value.size(), seconds);
        (name == "nbf" ? period.first : period.last) = name == "nbf" ? seconds : seconds - 1;
    }
    return period;
}

TokenPeriod TokenClaims::period(std::string_view payload) {
    if (const auto plain = payload.size() <= JsonParser::largeText ? plainPeriod(payload) : std::nullopt)
        return *plain;
    payload.remove_prefix(payload.starts_with(utf8Mark) ? utf8Mark.size() : 0);
    if (!trimmed(payload).starts_with('{'))
        return {};
    const auto claims = payload.size() > JsonParser::largeText ? std::nullopt : json_.parseLoosely(payload);
    if (!claims || claims->duplicateMember())
        throwUnreadableClaims();
    const auto expiry = numericDate(*claims, "exp");
    return {numericDate(*claims, "nbf"), expiry ? std::optional(*expiry - 1) : std::nullopt};
}

const Describer compactTokenDescriber{
    .id =
        [](std::string_view token) {
            return withPayloadOf(token, [&](TokenClaims& claims, auto payload) { return claims.id(token, payload); });
        },
    .fields = [](std::string_view token) { return withPayloadOf(token, std::mem_fn(&TokenClaims::fields)); },
};

} // namespace sigmill
