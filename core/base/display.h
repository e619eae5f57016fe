// Text and numbers as people see them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sigmill {

/// `text` if it is UTF-8. If not, a copy in `storage` with U+FFFD for each stray byte.
std::string_view asUtf8(std::string_view text, std::string& storage);

/// `text` on one line, with everything that could steer a terminal or reorder a line spelled as an escape.
std::string printable(std::string_view text);

/// "1,234,567".
std::string groupedDigits(std::uint64_t number);

/// "84.2 M/s".
std::string rateText(double perSecond);

} // namespace sigmill
