#include "syntax/armour.h"

#include "base/encoding.h"
#include "base/note.h"
#include "syntax/text.h"

#include <array>
#include <cctype>

namespace sigmill {
namespace {

constexpr std::string_view armourBegin = "-----BEGIN";
constexpr std::string_view armourDashes = "-----";

/// RFC 9580, 6.1.
std::array<std::uint8_t, 3> crc24(ByteView bytes) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> entries{};
        for (std::uint32_t byte = 0; byte < entries.size(); ++byte) {
            entries[byte] = byte << 16;
            for (int bit = 0; bit < 8; ++bit)
                entries[byte] = entries[byte] << 1 ^ ((entries[byte] & 0x800000) != 0 ? 0x1864cfb : 0);
        }
        return entries;
    }();
    std::uint32_t crc = 0xb704ce;
    for (const std::uint8_t byte : bytes)
        crc = crc << 8 ^ table[(crc >> 16 ^ byte) & 0xff];
    return {static_cast<std::uint8_t>(crc >> 16), static_cast<std::uint8_t>(crc >> 8), static_cast<std::uint8_t>(crc)};
}

/// RFC 9580, 6.2.2.
bool isArmourHeader(std::string_view line) {
    const auto* end =
        std::ranges::find_if(line, [](unsigned char letter) { return std::isalpha(letter) == 0 && letter != '-'; });
    return end != line.end() && *end == ':';
}

} // namespace

std::string armourLabel(std::string_view line) {
    if (line.find(armourBegin) == std::string_view::npos)
        return {};
    const std::string plain = withPlainSpaces(line);
    line = lineContent(plain);
    if (!line.starts_with(std::string(armourBegin) + ' '))
        return {};
    line.remove_prefix(armourBegin.size() + 1);
    return std::string(line.ends_with(armourDashes) ? line.substr(0, line.size() - armourDashes.size()) : "");
}

std::string firstArmourLabel(std::string_view text) {
    return armourLabel(LineCursor(lineContent(text)).take());
}

std::string anyArmourLabel(std::string_view text) {
    const std::size_t at = text.find(armourBegin);
    if (at == std::string_view::npos)
        return {};
    return armourLabel(LineCursor(text.substr(text.find_last_of("\r\n", at) + 1)).take());
}

Bytes takeArmoured(LineCursor& lines, std::string_view label) {
    const std::uint64_t first = lines.line();
    const std::string end = std::string("-----END ").append(label).append(armourDashes);
    std::string digits;
    std::string checksum;
    for (std::string plain;;) {
        std::string_view line = lines.take();
        if (line.find('\xc2') != std::string_view::npos)
            line = plain = withPlainSpaces(line);
        if ((line = trimmed(line)) == end)
            break;
        if (lines.atEnd())
            throw Error(Note(PHRASE("core", "The block that begins on line %1 has no end."), first));
        if (line.size() == 5 && line.starts_with('=') && checksum.empty())
            checksum = line.substr(1);
        else if (!digits.empty() || !isArmourHeader(line))
            digits += line;
    }
    Bytes bytes;
    Bytes crc;
    if (!fromBase64(digits, bytes) ||
        (!checksum.empty() && !(fromBase64(checksum, crc) && std::ranges::equal(crc, crc24(bytes)))))
        throw Error(Note(PHRASE("core", "The block that begins on line %1 is damaged."), first));
    return bytes;
}

} // namespace sigmill
