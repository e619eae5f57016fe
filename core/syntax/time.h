#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sigmill {

/// Unix seconds from YYYYMMDDHHMMSS in UTC. None if that is no time.
std::optional<std::int64_t> parseCompactTime(std::string_view digits);

/// Unix seconds from an RFC 3339 time, without its fraction, or from a date, which stands for its start in UTC.
std::optional<std::int64_t> parseRfc3339(std::string_view text);

} // namespace sigmill
