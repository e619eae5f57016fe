#include "syntax/log_time.h"

#include "syntax/csv.h"
#include "syntax/number.h"
#include "syntax/text.h"
#include "syntax/time.h"

#include <algorithm>

namespace sigmill {
namespace {

constexpr std::string_view decimalDigits = "0123456789";
constexpr std::size_t clockSize = 8;
constexpr std::string_view apacheSample = "31/Dec/2026:00:00:00 +0000";

/// Where the first time of day starts, or npos.
std::size_t findClock(std::string_view text, std::size_t from) {
    const auto isDigit = [&](std::size_t at) { return text[at] >= '0' && text[at] <= '9'; };
    for (std::size_t at = from + 1; (at = text.find(':', at + 1)) != text.npos && at + 5 < text.size();)
        if (text[at + 3] == ':' &&
            std::ranges::all_of(std::array{at - 2, at - 1, at + 1, at + 2, at + 4, at + 5}, isDigit))
            return at - 2;
    return text.npos;
}

/// `rest` starts with the clock, and goes on with any fraction and a zone, which may lack its colon or follow a space.
std::optional<std::int64_t> timeOnDate(std::string date, std::string_view rest) {
    date.append("T").append(rest.substr(0, clockSize));
    rest.remove_prefix(std::min(clockSize, rest.size()));
    if (rest.starts_with('.') || rest.starts_with(','))
        rest.remove_prefix(std::min(rest.find_first_not_of(decimalDigits, 1), rest.size()));
    if (rest.starts_with('Z') || rest.starts_with(" UTC") || rest.starts_with(" GMT "))
        return parseRfc3339(date + 'Z');
    std::string zone(rest.substr(rest.starts_with(' ') ? 1 : 0, 6));
    if (zone.size() >= 5 && zone[3] != ':')
        zone.insert(3, ":").resize(6);
    return parseRfc3339(date + zone);
}

std::optional<std::int64_t> apacheTime(std::string_view text) {
    constexpr std::string_view months = "JanFebMarAprMayJunJulAugSepOctNovDec";
    if (text.size() < apacheSample.size() || text[2] != '/' || text[6] != '/' || text[11] != ':')
        return std::nullopt;
    const std::size_t month = months.find(text.substr(3, 3));
    if (month == months.npos || month % 3 != 0)
        return std::nullopt;
    std::string date(text.substr(7, 4));
    date.append(month / 3 < 9 ? "-0" : "-").append(std::to_string(month / 3 + 1)).append("-").append(text.substr(0, 2));
    return timeOnDate(std::move(date), text.substr(12));
}

std::optional<std::int64_t> isoTime(std::string_view text) {
    if (text.size() < 11 + clockSize || (text[10] != 'T' && text[10] != ' '))
        return std::nullopt;
    return timeOnDate(std::string(text.substr(0, 10)), text.substr(11));
}

/// Of the years 2001 to 2286, each unit has its own number of digits.
std::optional<std::int64_t> epochTime(std::string_view text) {
    const double number = parseNumber<double>(text).value_or(0);
    for (const double unit : {1.0, 1e3, 1e6, 1e9})
        if (number >= 1e9 * unit && number < 1e10 * unit)
            return static_cast<std::int64_t>(number / unit);
    return std::nullopt;
}

std::optional<std::int64_t> timeOfObject(const JsonValue& object) {
    const std::vector<JsonMember> members = object.members();
    const JsonMember* best = nullptr;
    const auto* bestName = timeNames.end();
    for (const JsonMember& member : members)
        if (const auto* name = std::find(timeNames.begin(), bestName, columnName(member.name)); name != bestName) {
            best = &member;
            bestName = name;
        }
    if (best == nullptr)
        return std::nullopt;
    const auto text = best->value.string();
    return text ? parseLoggedTime(*text) : epochTime(best->value.json());
}

} // namespace

std::optional<std::int64_t> parseLoggedTime(std::string_view value) {
    value = trimmed(value);
    value.remove_prefix(value.starts_with('[') ? 1 : 0);
    const auto time = isoTime(value);
    return time ? time : value.find('/') == 2 ? apacheTime(value) : epochTime(value);
}

std::optional<std::int64_t> timeOfLine(std::string_view line, JsonParser& json) {
    line = lineContent(line);
    if (line.starts_with('{')) {
        const auto object = line.size() > JsonParser::largeText ? std::nullopt : json.parseLoosely(line);
        return object ? timeOfObject(*object) : std::nullopt;
    }
    // The client chooses the user's name, which comes earlier. It cannot put a bare quote there.
    const std::size_t quote = line.find("] \"");
    if (quote != line.npos && quote >= apacheSample.size() && line.find(" \"") == quote + 1)
        if (const auto time = apacheTime(line.substr(quote - apacheSample.size())))
            return time;
    // A later time may be the client's, so the first with a date decides even if it has no zone.
    for (std::size_t at = 0; (at = findClock(line, at)) != line.npos; ++at) {
        if (at >= 12 && line[at - 6] == '/' && line[at - 10] == '/')
            return apacheTime(line.substr(at - 12));
        if (at >= 11 && (line[at - 4] == '-' || line[at - 4] == '/') && line[at - 7] == line[at - 4])
            return isoTime(line.substr(at - 11));
        // As syslog has it, with no year.
        if (at >= 7 && line[at - 1] == ' ' && line[at - 4] == ' ')
            return std::nullopt;
    }
    return std::nullopt;
}

bool hasClock(std::string_view text) {
    return findClock(text, 0) != text.npos;
}

} // namespace sigmill
