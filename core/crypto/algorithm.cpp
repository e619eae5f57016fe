#include "crypto/algorithm.h"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace sigmill {
namespace {

bool spellsName(std::string_view text, std::string_view lowerCaseName) {
    return std::ranges::equal(text, lowerCaseName, {}, [](std::uint8_t letter) { return std::tolower(letter); });
}

} // namespace

std::string_view name(Family family) {
    constexpr std::array<std::string_view, allFamilies.size()> names{"rsa", "ecdsa", "eddsa"};
    return names[static_cast<std::size_t>(family)];
}

std::optional<Family> parseFamily(std::string_view text) {
    for (const Family family : allFamilies)
        if (spellsName(text, name(family)))
            return family;
    return std::nullopt;
}

std::string_view name(Scheme scheme) {
    constexpr std::array<std::string_view, everyScheme.size()> names{"pkcs1", "pss", "raw", "fdh", "ecdsa", "eddsa"};
    return names[static_cast<std::size_t>(scheme)];
}

std::optional<Scheme> parseScheme(std::string_view text) {
    for (const Scheme scheme : everyScheme)
        if (spellsName(text, name(scheme)))
            return scheme;
    return std::nullopt;
}

std::optional<Salt> parseSalt(std::string_view text) {
    Salt length = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), length);
    if (error == std::errc() && end == text.data() + text.size() && length >= 0)
        return length;
    for (const Salt rule : {saltAuto, saltDigest, saltMax})
        if (spellsName(text, saltName(rule)))
            return rule;
    return std::nullopt;
}

std::string saltName(Salt salt) {
    switch (salt) {
    case saltAuto:
        return "auto";
    case saltDigest:
        return "digest";
    case saltMax:
        return "max";
    default:
        return std::to_string(salt);
    }
}

std::optional<int> demandedSalt(const Algorithm& algorithm, unsigned bits) {
    const auto hashSize = static_cast<int>(digestSize(algorithm.hash));
    switch (algorithm.salt) {
    case saltAuto:
        return std::nullopt;
    case saltDigest:
        return hashSize;
    case saltMax:
        // RFC 8017, 9.1.1, step 3, for an encoding of bits - 1 bits.
        return static_cast<int>((bits + 6) / 8) - hashSize - 2;
    default:
        return algorithm.salt;
    }
}

} // namespace sigmill
