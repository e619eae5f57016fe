// What the keys and signatures of minisign and signify share.
#pragma once

#include "base/encoding.h"
#include "syntax/line_cursor.h"
#include "syntax/text.h"

#include <cctype>
#include <optional>

namespace sigmill::minisign {

inline constexpr std::string_view commentMark = "untrusted comment:";
inline constexpr std::size_t keySize = 32;
inline constexpr std::size_t signatureSize = 64;

inline bool isComment(std::string_view line) {
    return withPlainSpaces(lineContent(line).substr(0, commentMark.size() + 1)).starts_with(commentMark);
}

/// A line of base64 that holds a key or a signature.
struct Item {
    /// "Ed", or "ED" for the signature of a BLAKE2b-512 hash.
    std::string algorithm;
    std::string keyId;
    Bytes value;

    /// As minisign prints it: a little-endian number.
    std::string keyIdText() const {
        std::string digits = toHex(asBytes(std::string(keyId.rbegin(), keyId.rend())));
        std::ranges::transform(digits, digits.begin(), [](char digit) { return std::toupper(digit); });
        return digits;
    }
};

/// None unless the line holds a value of that size.
inline std::optional<Item> itemIn(std::string_view line, std::size_t size) {
    constexpr std::size_t start = 10;
    Bytes bytes;
    if (!fromBase64(lineContent(line), bytes) || bytes.size() != start + size)
        return std::nullopt;
    const std::string_view text = asText(bytes);
    if (!text.starts_with("Ed") && !text.starts_with("ED"))
        return std::nullopt;
    return Item{std::string(text.substr(0, 2)), std::string(text.substr(2, 8)), {bytes.begin() + start, bytes.end()}};
}

/// The item on the line after a comment.
inline std::optional<Item> firstItem(std::string_view file, std::size_t size) {
    LineCursor lines(file);
    return isComment(lines.take()) ? itemIn(lines.take(), size) : std::nullopt;
}

} // namespace sigmill::minisign
