#include "syntax/time.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstring>
#include <string>

namespace sigmill {
namespace {

/// In `pattern`, 9 stands for any digit.
bool hasDigitPattern(std::string_view text, std::string_view pattern) {
    return std::ranges::equal(text, pattern, [](char letter, char wanted) {
        return wanted == '9' ? letter >= '0' && letter <= '9' : letter == wanted;
    });
}

int twoDigitsAt(std::string_view text, std::size_t at) {
    return (text[at] - '0') * 10 + (text[at + 1] - '0');
}

/// Seconds east of UTC.
std::optional<int> utcOffset(std::string_view zone) {
    if (zone == "Z" || zone == "z")
        return 0;
    if (!(hasDigitPattern(zone, "+99:99") || hasDigitPattern(zone, "-99:99")) || twoDigitsAt(zone, 1) > 23 ||
        twoDigitsAt(zone, 4) > 59)
        return std::nullopt;
    return (zone[0] == '+' ? 60 : -60) * (twoDigitsAt(zone, 1) * 60 + twoDigitsAt(zone, 4));
}

} // namespace

std::optional<std::int64_t> parseCompactTime(std::string_view digits) {
    return hasDigitPattern(digits.substr(0, 2), "99") ? parseCompactTime(twoDigitsAt(digits, 0), digits.substr(2))
                                                      : std::nullopt;
}

std::optional<std::int64_t> parseCompactTime(int century, std::string_view digits) {
    // Eight at a time, since every certificate has two of these.
    const auto hasEightAt = [digits](std::size_t at) {
        constexpr std::uint64_t each = 0x0101010101010101;
        std::uint64_t word = 0;
        std::memcpy(&word, &digits[at], sizeof word);
        word ^= each * '0';
        return ((word | (word + each * 6)) & each * 0xf0) == 0;
    };
    if (digits.size() != 12 || !hasEightAt(0) || !hasEightAt(4))
        return std::nullopt;
    const auto date =
        std::chrono::year(century * 100 + twoDigitsAt(digits, 0)) / twoDigitsAt(digits, 2) / twoDigitsAt(digits, 4);
    const int hour = twoDigitsAt(digits, 6);
    const int minute = twoDigitsAt(digits, 8);
    const int second = twoDigitsAt(digits, 10);
    // The 60th second is a leap second.
    if (!date.ok() || hour > 23 || minute > 59 || second > 60)
        return std::nullopt;
    const std::int64_t days = std::chrono::sys_days(date).time_since_epoch().count();
    return ((days * 24 + hour) * 60 + minute) * 60 + second;
}

std::optional<std::int64_t> parseRfc3339(std::string_view text) {
    constexpr std::string_view date = "9999-99-99";
    constexpr std::string_view clock = "99:99:99";
    if (!hasDigitPattern(text.substr(0, date.size()), date))
        return std::nullopt;
    const std::string_view time = text.size() == date.size() ? "T00:00:00Z" : text.substr(date.size());
    if (time.find_first_of("Tt ") != 0 || !hasDigitPattern(time.substr(1, clock.size()), clock))
        return std::nullopt;
    std::string_view zone = time.substr(1 + clock.size());
    if (hasDigitPattern(zone.substr(0, 2), ".9"))
        zone.remove_prefix(std::min(zone.find_first_not_of("0123456789", 1), zone.size()));
    std::string digits = std::string(text.substr(0, date.size())).append(time.substr(1, clock.size()));
    std::erase_if(digits, [](char letter) { return letter == '-' || letter == ':'; });
    const auto local = parseCompactTime(digits);
    const auto offset = utcOffset(zone);
    return local && offset ? std::optional(*local - *offset) : std::nullopt;
}

std::string rfc3339(std::optional<std::int64_t> seconds) {
    constexpr std::int64_t year0 = -62'167'219'200;
    constexpr std::int64_t year10000 = 253'402'300'800;
    if (!seconds || *seconds < year0 || *seconds >= year10000)
        return {};
    const std::chrono::sys_seconds time{std::chrono::seconds(*seconds)};
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss clock(time - day);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()}, clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

} // namespace sigmill
