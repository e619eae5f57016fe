// The small spellings of zone text. Each gives nothing for a word that is not exactly one.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sigmill::dns {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr char lowerCase(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool isLetter(char c) {
    return lowerCase(c) >= 'a' && lowerCase(c) <= 'z';
}

constexpr bool isAlphanumeric(char c) {
    return isLetter(c) || isDigit(c);
}

/// Whether they are equal but for their case.
inline bool sameWord(std::string_view one, std::string_view other) {
    return std::ranges::equal(one, other, {}, lowerCase, lowerCase);
}

/// Digits alone, and no more of them than 32 bits need.
template <int base = 10>
std::optional<std::uint32_t> numberOf(std::string_view word, std::uint32_t most = UINT32_MAX) {
    std::uint32_t number = 0;
    const char* end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data(), end, number, base);
    if (error != std::errc() || stop != end || number > most || word.size() > 10)
        return std::nullopt;
    return number;
}

/// Seconds, as a number or in units such as `1w2d`.
std::optional<std::uint32_t> periodOf(std::string_view word);

/// YYYYMMDDHHmmSS as seconds since 1970 (RFC 4034, 3.2). Dates beyond 32 bits would wrap round, so they are none.
std::optional<std::uint32_t> dateOf(std::string_view word);

/// Takes `\X` or `\DDD` from the start of `text`, whose backslash is gone already (RFC 1035, 5.1).
std::optional<char> takeEscape(std::string_view& text);

} // namespace sigmill::dns
