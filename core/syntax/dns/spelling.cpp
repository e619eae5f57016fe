#include "syntax/dns/spelling.h"

#include "syntax/time.h"

#include <array>

namespace sigmill::dns {

std::optional<std::uint32_t> periodOf(std::string_view word) {
    constexpr std::string_view units = "smhdw";
    constexpr std::array<std::uint64_t, 5> unitSeconds{1, 60, 3600, 86400, 604800};
    constexpr std::size_t longest = 63;
    if (word.empty() || word.size() > longest || isDigit(word.back()))
        return numberOf(word);
    std::uint64_t seconds = 0;
    while (!word.empty()) {
        const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(word, isDigit) - word.begin());
        const auto count = numberOf(word.substr(0, digits));
        const std::size_t unit = units.find(lowerCase(word[digits]));
        if (!count || unit == std::string_view::npos)
            return std::nullopt;
        seconds += *count * unitSeconds[unit];
        word.remove_prefix(digits + 1);
    }
    return seconds <= UINT32_MAX ? std::optional(static_cast<std::uint32_t>(seconds)) : std::nullopt;
}

std::optional<std::uint32_t> dateOf(std::string_view word) {
    // RFC 4034 has no leap seconds.
    const std::int64_t time = word.ends_with("60") ? -1 : parseCompactTime(word).value_or(-1);
    return time >= 0 && time <= UINT32_MAX ? std::optional(static_cast<std::uint32_t>(time)) : std::nullopt;
}

std::optional<char> takeEscape(std::string_view& text) {
    const std::size_t size = !text.empty() && isDigit(text.front()) ? 3 : 1;
    if (text.size() < size)
        return std::nullopt;
    const std::string_view escape = text.substr(0, size);
    text.remove_prefix(size);
    if (size == 1)
        return escape.front();
    const auto code = numberOf(escape, UINT8_MAX);
    return code ? std::optional(static_cast<char>(*code)) : std::nullopt;
}

} // namespace sigmill::dns
