#include "base/encoding.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace sigmill {
namespace {

static_assert(std::endian::native == std::endian::little, "the hex decoder pairs digits as little-endian words");

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::string_view base64UrlDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// A table entry that keeps bits above the 24 of a base64 group, however far a digit is shifted.
constexpr std::uint32_t notADigit = 0xffffffff;
using DigitTable = std::array<std::uint32_t, 256>;

constexpr DigitTable digitTable(std::initializer_list<std::string_view> alphabets, unsigned shift) {
    DigitTable table{};
    table.fill(notADigit);
    for (const std::string_view alphabet : alphabets)
        for (std::uint32_t value = 0; value < alphabet.size(); ++value)
            table[static_cast<std::uint8_t>(alphabet[value])] = value << shift;
    return table;
}

constexpr std::array base64Tables{
    digitTable({base64Digits, base64UrlDigits}, 18), digitTable({base64Digits, base64UrlDigits}, 12),
    digitTable({base64Digits, base64UrlDigits}, 6), digitTable({base64Digits, base64UrlDigits}, 0)};

// The later alphabets hold the look-alikes: O for 0, I and L for 1, and GNUnet's U for V.
constexpr DigitTable crockfordTable =
    digitTable({"0123456789ABCDEFGHJKMNPQRSTVWXYZ", "0123456789abcdefghjkmnpqrstvwxyz", "OI23456789ABCDEFGHJKMNPQRSTU",
                "oi23456789abcdefghjkmnpqrstu", "0L", "0l"},
               0);

std::string encodeBase64(ByteView bytes, std::string_view digits) {
    std::string text((bytes.size() * 4 + 2) / 3, '\0');
    auto next = text.begin();
    std::uint32_t pending = 0;
    unsigned bits = 0;
    for (const std::uint8_t byte : bytes) {
        pending = pending << 8 | byte;
        for (bits += 8; bits >= 6; bits -= 6)
            *next++ = digits[pending >> (bits - 6) & 63];
    }
    if (bits > 0)
        *next = digits[pending << (6 - bits) & 63];
    return text;
}

std::uint32_t base64Group(const std::uint8_t* digits) {
    return base64Tables[0][digits[0]] | base64Tables[1][digits[1]] | base64Tables[2][digits[2]] |
           base64Tables[3][digits[3]];
}

// The compiler's portable vectors, which become SSE2 or NEON.
using HexDigits = std::uint8_t __attribute__((vector_size(16)));
using HexPairs = std::uint16_t __attribute__((vector_size(16)));
using HexBytes = std::uint8_t __attribute__((vector_size(8)));

/// Decodes 16 characters, and clears the lanes of `good` whose character is no digit.
HexBytes decodeHexDigits(HexDigits text, HexDigits& good) {
    const auto isLetter = std::bit_cast<HexDigits>((text | 0x20) - 'a' < 6);
    good &= isLetter | std::bit_cast<HexDigits>(text - '0' < 10);
    const auto pairs = std::bit_cast<HexPairs>((text & 15) + (isLetter & 9));
    return __builtin_convertvector(pairs << 4 | pairs >> 8, HexBytes);
}

} // namespace

std::string toHex(ByteView bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text(bytes.size() * 2, '\0');
    auto next = text.begin();
    for (const std::uint8_t byte : bytes) {
        *next++ = digits[byte >> 4];
        *next++ = digits[byte & 15];
    }
    return text;
}

std::string toBase64(ByteView bytes) {
    std::string text = encodeBase64(bytes, base64Digits);
    text.resize((text.size() + 3) / 4 * 4, '=');
    return text;
}

std::string toBase64Url(ByteView bytes) {
    return encodeBase64(bytes, base64UrlDigits);
}

bool fromHex(std::string_view text, Bytes& out) {
    if (text.size() % 2 != 0)
        return false;
    out.resize(text.size() / 2);
    std::uint8_t* next = out.data();
    HexDigits good = ~HexDigits{};
    const auto take = [&](std::size_t count) {
        HexDigits digits = HexDigits{} + '0';
        std::memcpy(&digits, text.data(), count);
        const HexBytes bytes = decodeHexDigits(digits, good);
        std::memcpy(next, &bytes, count / 2);
        next += count / 2;
        text.remove_prefix(count);
    };
    while (text.size() >= sizeof(HexDigits))
        take(sizeof(HexDigits));
    if (!text.empty())
        take(text.size());
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(good);
    return (halves[0] & halves[1]) == UINT64_MAX;
}

bool fromBase64(std::string_view text, Bytes& out) {
    if (text.size() % 4 == 0 && text.ends_with('='))
        text.remove_suffix(text.ends_with("==") ? 2 : 1);
    const std::size_t rest = text.size() % 4;
    if (rest == 1)
        return false;
    // Each group is stored as four bytes, of which the next group overwrites the last.
    out.resize(text.size() / 4 * 3 + 4);
    std::uint8_t* next = out.data();
    std::uint32_t seen = 0;
    const auto take = [&](const std::uint8_t* digits) {
        const std::uint32_t group = base64Group(digits);
        const std::uint32_t word = __builtin_bswap32(group << 8);
        std::memcpy(next, &word, sizeof word);
        next += 3;
        seen |= group;
    };
    const std::uint8_t* digits = asBytes(text).data();
    for (const std::uint8_t* end = digits + (text.size() - rest); digits != end; digits += 4)
        take(digits);
    std::array<std::uint8_t, 4> last{'A', 'A', 'A', 'A'};
    std::copy_n(digits, rest, last.begin());
    take(last.data());
    // Spare bits must be zero, or a changed last character would give the same bytes.
    const std::size_t size = text.size() * 3 / 4;
    const bool canonical = out[size] == 0;
    out.resize(size);
    return canonical && seen >> 24 == 0;
}

bool fromCrockfordBase32(std::string_view text, Bytes& out) {
    out.resize(text.size() * 5 / 8);
    std::uint8_t* next = out.data();
    std::uint32_t pending = 0;
    unsigned bits = 0;
    for (const std::uint8_t digit : asBytes(text)) {
        if (crockfordTable[digit] == notADigit)
            return false;
        pending = pending << 5 | crockfordTable[digit];
        bits += 5;
        if (bits >= 8) {
            bits -= 8;
            *next++ = static_cast<std::uint8_t>(pending >> bits);
        }
    }
    return bits < 5 && (pending & ((1U << bits) - 1)) == 0;
}

} // namespace sigmill
