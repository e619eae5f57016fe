#pragma once

#include <charconv>
#include <limits>
#include <optional>
#include <string_view>

namespace sigmill {

/// All of `text` as a decimal number from `least` to `most`.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text, Number least = std::numeric_limits<Number>::lowest(),
                                  Number most = std::numeric_limits<Number>::max()) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool fits = error == std::errc() && end == text.data() + text.size() && number >= least && number <= most;
    return fits ? std::optional(number) : std::nullopt;
}

} // namespace sigmill
