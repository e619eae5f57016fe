// The small spellings of zone text. Each gives nothing for a word that is not exactly one.
#pragma once

#include <algorithm>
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
    return one.size() == other.size() && std::equal(one.begin(), one.end(), other.begin(), [](char a, char b) {
               return a == b || lowerCase(a) == lowerCase(b);
           });
}

/// Digits alone, and no more of them than 32 bits need.
template <unsigned base = 10>
[[gnu::always_inline]] inline std::optional<std::uint32_t> numberOf(std::string_view word,
                                                                    std::uint32_t most = UINT32_MAX) {
    if (word.empty() || word.size() > 10)
        return std::nullopt;
    std::uint64_t number = 0;
    for (const char c : word) {
        const unsigned digit = isDigit(c)    ? static_cast<unsigned>(c - '0')
                               : isLetter(c) ? static_cast<unsigned>(lowerCase(c) - 'a' + 10)
                                             : base;
        if (digit >= base)
            return std::nullopt;
        number = number * base + digit;
    }
    return number <= most ? std::optional(static_cast<std::uint32_t>(number)) : std::nullopt;
}

/// Base32hex without padding (RFC 5155, 3.3). Writes five bytes for eight digits.
bool readBase32Hex(std::string_view digits, auto out) {
    std::uint32_t pending = 0;
    unsigned bits = 0;
    for (const char c : digits) {
        if (!isAlphanumeric(c) || lowerCase(c) > 'v')
            return false;
        pending = pending << 5 | static_cast<std::uint32_t>(isDigit(c) ? c - '0' : lowerCase(c) - 'a' + 10);
        if (bits += 5; bits >= 8)
            *out++ = static_cast<char>(pending >> (bits -= 8));
    }
    return bits < 5 && (pending & ((1U << bits) - 1)) == 0;
}

/// Seconds, as a number or in units such as `1w2d`.
std::optional<std::uint32_t> periodOf(std::string_view word);

/// YYYYMMDDHHmmSS as seconds since 1970 (RFC 4034, 3.2). Dates beyond 32 bits would wrap round, so they are none.
std::optional<std::uint32_t> dateOf(std::string_view word);

/// Takes `\X` or `\DDD` from the start of `text`, whose backslash is gone already (RFC 1035, 5.1).
std::optional<char> takeEscape(std::string_view& text);

} // namespace sigmill::dns
