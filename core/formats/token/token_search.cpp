#include "base/encoding.h"
#include "formats/token/token.h"
#include "syntax/text.h"

#include <algorithm>
#include <cctype>

namespace sigmill {
namespace {

constexpr auto base64UrlLetters = [] {
    std::array<bool, 256> table{};
    for (const char letter : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"))
        table[static_cast<std::uint8_t>(letter)] = true;
    return table;
}();

std::size_t endOfPart(std::string_view text, std::size_t from) {
    while (from < text.size() && base64UrlLetters[static_cast<std::uint8_t>(text[from])])
        ++from;
    return from;
}

/// Tells a JOSE header from other JSON in base64, of which cookies are full.
bool startsWithHeader(std::string_view text, Bytes& scratch) {
    constexpr std::size_t mostDecoded = 256;
    const std::size_t size = endOfPart(text.substr(0, mostDecoded), 0);
    if (!fromBase64(text.substr(0, size - size % 4), scratch))
        return false;
    constexpr std::array<std::string_view, 8> members{"\"alg\"", "\"typ\"", "\"kid\"", "\"x5t",
                                                      "\"x5c\"", "\"x5u\"", "\"jku\"", "\"jwk\""};
    return std::ranges::any_of(members,
                               [&](auto member) { return asText(scratch).find(member) != std::string_view::npos; });
}

void dropWord(std::string_view& text, std::string_view lowerCase) {
    const auto same = [](unsigned char letter, char wanted) { return std::tolower(letter) == wanted; };
    if (std::ranges::equal(text.substr(0, lowerCase.size()), lowerCase, same))
        text = trimmed(text.substr(lowerCase.size()));
}

} // namespace

std::string_view bareToken(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('e'))
        return text;
    if (text.size() >= 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front())
        text = trimmed(text.substr(1, text.size() - 2));
    dropWord(text, "authorization:");
    dropWord(text, "bearer ");
    return text;
}

std::string_view findToken(std::string_view text, Bytes& scratch) {
    // In base64, a brace and then a quote or a space is "ey", and a brace and then a tab or a line break is "ew".
    for (std::size_t at = text.find('e'); at != std::string_view::npos; at = text.find('e', at + 1)) {
        const std::string_view rest = text.substr(at);
        const std::string_view opening = rest.substr(0, 3);
        if (opening != "eyJ" && opening != "eyA" && opening != "ewo" && opening != "ew0" && opening != "ewk")
            continue;
        if (!startsWithHeader(rest, scratch))
            continue;
        std::size_t end = endOfPart(rest, 0);
        for (int dots = 0; dots < 2; ++dots) {
            const std::size_t dot = rest.find_first_not_of('=', end);
            if (dot == std::string_view::npos || rest[dot] != '.')
                break;
            end = endOfPart(rest, dot + 1);
        }
        return rest.substr(0, end);
    }
    return {};
}

} // namespace sigmill
