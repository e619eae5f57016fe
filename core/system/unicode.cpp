#include "system/unicode.h"

#include <openssl/asn1.h>

#include <algorithm>

namespace sigmill {
namespace {

// RFC 2781, section 2.
constexpr unsigned highSurrogates = 0xd800;
constexpr unsigned lowSurrogates = 0xdc00;
constexpr unsigned firstPaired = 0x10000;

} // namespace

bool appendAsUtf8(std::string_view& utf16, std::endian order, std::string& utf8) {
    const auto* const start = reinterpret_cast<const unsigned char*>(utf16.data());
    const auto unitAt = [start, high = order == std::endian::big ? 0U : 1U](std::size_t at) {
        return unsigned{start[at + high]} << 8 | start[at + 1 - high];
    };
    const std::size_t before = utf8.size();
    const std::size_t size = utf16.size();
    utf8.resize(before + size / 2 * 3);
    auto* next = reinterpret_cast<unsigned char*>(utf8.data() + before);
    std::size_t at = 0;
    bool isSound = true;
    for (; at + 2 <= size; at += 2) {
        unsigned code = unitAt(at);
        if (code < 0x80) {
            *next++ = static_cast<unsigned char>(code);
            continue;
        }
        if ((code & 0xf800) == highSurrogates) {
            if (code < lowSurrogates && at + 4 > size)
                break;
            isSound = code < lowSurrogates && (unitAt(at + 2) & 0xfc00) == lowSurrogates;
            if (!isSound)
                break;
            at += 2;
            code = firstPaired + ((code & 0x3ff) << 10 | (unitAt(at) & 0x3ff));
        }
        next += UTF8_putc(next, 4, code);
    }
    utf8.resize(static_cast<std::size_t>(reinterpret_cast<char*>(next) - utf8.data()));
    utf16.remove_prefix(at);
    return isSound;
}

std::optional<std::u16string> toUtf16(std::string_view utf8) {
    std::u16string units;
    while (!utf8.empty()) {
        unsigned long code = 0;
        const int size = UTF8_getc(reinterpret_cast<const unsigned char*>(utf8.data()),
                                   static_cast<int>(std::min<std::size_t>(utf8.size(), 4)), &code);
        if (size <= 0 || code > 0x10ffff || (code & 0x1ff800) == highSurrogates)
            return std::nullopt;
        utf8.remove_prefix(static_cast<std::size_t>(size));
        if (code >= firstPaired)
            units += static_cast<char16_t>(highSurrogates | (code - firstPaired) >> 10);
        units += static_cast<char16_t>(code >= firstPaired ? lowSurrogates | (code & 0x3ff) : code);
    }
    return units;
}

} // namespace sigmill
