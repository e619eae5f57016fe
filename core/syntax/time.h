#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace sigmill {

/// Unix seconds from YYYYMMDDHHMMSS in UTC. None if that is no time.
std::optional<std::int64_t> parseCompactTime(std::string_view digits);
/// The same for the twelve digits after the century.
std::optional<std::int64_t> parseCompactTime(int century, std::string_view digits);

/// Unix seconds from an RFC 3339 time, without its fraction, or from a date, which stands for its start in UTC.
std::optional<std::int64_t> parseRfc3339(std::string_view text);

/// Unix seconds in UTC. Empty for a year that RFC 3339 cannot write.
std::string rfc3339(std::optional<std::int64_t> seconds);

} // namespace sigmill
