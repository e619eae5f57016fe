// The data of a LOC record (RFC 1876).
#include "syntax/dns/field.h"

#include <cstdlib>

namespace sigmill::dns {
namespace {

/// Angles are thousandths of a second, counted from here.
constexpr std::int64_t equator = std::int64_t{1} << 31;
constexpr std::int64_t degree = 3'600'000;

/// The number times 10 to the `places`, which is the most that it may have.
std::int64_t fixedPoint(const DataText& text, std::string_view word, std::size_t places) {
    const std::size_t point = std::min(word.find('.'), word.size());
    const std::string_view fraction = word.substr(std::min(point + 1, word.size()));
    text.require(fraction.size() <= places && std::ranges::all_of(fraction, isDigit));
    std::int64_t value = text.must(numberOf(word.substr(0, point)));
    for (std::size_t place = 0; place < places; ++place)
        value = value * 10 + (place < fraction.size() ? fraction[place] - '0' : 0);
    return value;
}

std::int64_t centimetres(const DataText& text, std::string_view word) {
    return fixedPoint(text, word.substr(0, word.size() - (word.ends_with('m') ? 1 : 0)), 2);
}

/// Degrees, perhaps minutes, perhaps seconds, and a direction.
void readAngle(DataText& text, std::string_view positive, std::string_view negative) {
    std::int64_t angle = text.number(180) * degree;
    if (text.hasNumberNext())
        angle += text.number(59) * degree / 60;
    if (text.hasNumberNext()) {
        const std::int64_t thousandths = fixedPoint(text, text.word(), 3);
        text.require(thousandths < degree / 60);
        angle += thousandths;
    }
    const std::string_view direction = text.word();
    text.require(direction == positive || direction == negative);
    text.put(static_cast<std::uint32_t>(direction == positive ? equator + angle : equator - angle), 4);
}

/// One digit and a power of ten. A length that needs more digits would be rounded, so it is refused.
char readPrecision(DataText& text) {
    std::int64_t digit = centimetres(text, text.word());
    int power = 0;
    for (; digit > 0 && digit % 10 == 0; digit /= 10)
        ++power;
    text.require(digit <= 9 && power <= 9);
    return static_cast<char>(digit << 4 | power);
}

void readLocation(DataText& text) {
    // Version 0, and unless the text says otherwise 1 m across, within 10 km, and within 10 m of height.
    text.put(0x00121613, 4);
    readAngle(text, "N", "S");
    readAngle(text, "E", "W");
    constexpr std::int64_t seaLevel = 10'000'000;
    const std::string_view word = text.word();
    const std::int64_t altitude =
        word.starts_with('-') ? seaLevel - centimetres(text, word.substr(1)) : seaLevel + centimetres(text, word);
    text.require(altitude >= 0 && altitude <= UINT32_MAX);
    text.put(static_cast<std::uint32_t>(altitude), 4);
    for (std::size_t at = 1; at <= 3 && !text.atEnd(); ++at)
        text.wire[at] = readPrecision(text);
}

void checkLocation(DataWire& wire) {
    if (wire.number(1) != 0) {
        wire.takeRest();
        return;
    }
    for (const std::uint8_t precision : asBytes(wire.take(3)))
        DataWire::require(precision == 0 || (precision >= 0x10 && precision < 0xa0 && precision % 16 <= 9));
    for (const std::int64_t most : {90 * degree, 180 * degree})
        DataWire::require(std::abs(wire.number(4) - equator) <= most);
    wire.take(4);
}

} // namespace

constexpr Field location{readLocation, checkLocation};

} // namespace sigmill::dns
