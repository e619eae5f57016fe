#include "base/display.h"

#include <fmt/format.h>
#include <openssl/asn1.h>

#include <algorithm>

namespace sigmill {
namespace {

/// Takes one character off the front of `text`, or one stray byte, for which it returns U+FFFD.
std::pair<unsigned long, std::string_view> takeCodePoint(std::string_view& text) {
    unsigned long code = 0;
    const int size = UTF8_getc(reinterpret_cast<const unsigned char*>(text.data()),
                               static_cast<int>(std::min<std::size_t>(text.size(), 4)), &code);
    const bool valid = size > 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    const std::string_view taken = text.substr(0, valid ? static_cast<std::size_t>(size) : 1);
    text.remove_prefix(taken.size());
    return {valid ? code : 0xfffd, valid ? taken : "\uFFFD"};
}

bool steersTerminal(unsigned long code) {
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool layout = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return control || layout;
}

} // namespace

std::string_view asUtf8(std::string_view text, std::string& storage) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
        return text;
    storage.clear();
    while (!text.empty())
        storage += takeCodePoint(text).second;
    return storage;
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const auto [code, bytes] = takeCodePoint(text);
        if (!steersTerminal(code))
            shown += bytes;
        else
            shown += code < 0x100 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
    }
    return shown;
}

std::string groupedDigits(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3)
        digits.insert(end - 3, 1, ',');
    return digits;
}

std::string rateText(double perSecond) {
    if (perSecond >= 999'950)
        return fmt::format("{:.1f} M/s", perSecond / 1e6);
    if (perSecond >= 999.5)
        return fmt::format("{:.1f} k/s", perSecond / 1e3);
    return fmt::format("{:.0f} /s", perSecond);
}

} // namespace sigmill
