#include "base/encoding.h"

#include "base/base64_digits.h"

#include <openssl/evp.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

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

std::uint32_t base64Group(const std::uint8_t* digits) {
    return base64Tables[0][digits[0]] | base64Tables[1][digits[1]] | base64Tables[2][digits[2]] |
           base64Tables[3][digits[3]];
}

#ifdef __x86_64__
constexpr std::size_t base64Run = 32;

__attribute__((target("avx2"))) __m256i lookUp(const std::array<std::int8_t, 16>& table, __m256i nibbles) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(std::bit_cast<__m128i>(table)), nibbles);
}

/// Decodes whole groups of at least `base64Run` characters in all, several times as fast as the tables.
__attribute__((target("avx2"))) bool decodeBase64Runs(const std::uint8_t* digits, std::size_t count,
                                                      std::uint8_t* out) {
    // A character's high nibble gives its row of ASCII a bit, and its low nibble the rows where that is no digit.
    constexpr std::array<std::int8_t, 16> rowBits{1, 1, 2, 4, 8, 16, 8, 32, 1, 1, 1, 1, 1, 1, 1, 1};
    constexpr std::array<std::int8_t, 16> badRows{11, 3, 3, 3, 3, 3, 3, 3, 3, 3, 7, 53, 55, 53, 55, 37};
    // What to add to a character: at 0 for '_', by the low nibble for '+', '-' and '/', and else by the high one.
    constexpr std::array<std::int8_t, 16> shifts{63 - '_', 0, 0, 52 - '0', -'A', -'A',     26 - 'a', 26 - 'a',
                                                 0,        0, 0, 62 - '+', 0,    62 - '-', 0,        63 - '/'};
    constexpr std::array<std::int8_t, 16> byteOrder{2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12};
    __m256i bad{};
    for (std::size_t next = 0; next < count; next += base64Run) {
        // The last run overlaps the one before it.
        const std::size_t at = std::min(next, count - base64Run);
        const __m256i text = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(digits + at));
        const __m256i low = text & _mm256_set1_epi8(15);
        const __m256i high = _mm256_srli_epi16(text, 4) & _mm256_set1_epi8(15);
        bad |= lookUp(rowBits, high) & lookUp(badRows, low);
        const __m256i nibble = _mm256_blendv_epi8(high, low, _mm256_cmpgt_epi8(_mm256_set1_epi8('0'), text));
        const __m256i isUnderscore = _mm256_cmpeq_epi8(text, _mm256_set1_epi8('_'));
        const __m256i values = _mm256_add_epi8(text, lookUp(shifts, ~isUnderscore & nibble));
        const __m256i pairs = _mm256_maddubs_epi16(values, _mm256_set1_epi16(0x0140));
        const __m256i groups = _mm256_shuffle_epi8(_mm256_madd_epi16(pairs, _mm256_set1_epi32(0x00011000)),
                                                   _mm256_broadcastsi128_si256(std::bit_cast<__m128i>(byteOrder)));
        const __m256i bytes = _mm256_permutevar8x32_epi32(groups, _mm256_setr_epi32(0, 1, 2, 4, 5, 6, 0, 0));
        std::uint8_t* to = out + at / 4 * 3;
        _mm_storeu_si128(reinterpret_cast<__m128i*>(to), _mm256_castsi256_si128(bytes));
        _mm_storel_epi64(reinterpret_cast<__m128i*>(to + 16), _mm256_extracti128_si256(bytes, 1));
    }
    return _mm256_testz_si256(bad, bad) != 0;
}
#endif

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

std::uint32_t firstBase64Group(std::string_view digits) {
    return base64Group(asBytes(digits).data());
}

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
    std::string text((bytes.size() + 2) / 3 * 4, '\0');
    // It also writes the string's closing NUL.
    EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), bytes.data(), static_cast<int>(bytes.size()));
    return text;
}

std::string toBase64Url(ByteView bytes) {
    std::string text = toBase64(bytes);
    text.resize((bytes.size() * 4 + 2) / 3);
    std::ranges::replace(text, '+', '-');
    std::ranges::replace(text, '/', '_');
    return text;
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
    out.resize(text.size() * 3 / 4);
    std::uint8_t* next = out.data();
    std::uint32_t seen = 0;
    const std::uint8_t* digits = asBytes(text).data();
    const std::uint8_t* end = digits + (text.size() - rest);
#ifdef __x86_64__
    if (text.size() >= base64Run && __builtin_cpu_supports("avx2")) {
        if (!decodeBase64Runs(digits, text.size() - rest, next))
            return false;
        next += text.size() / 4 * 3;
        digits = end;
    }
#endif
    for (; digits != end; digits += 4, next += 3) {
        const std::uint32_t group = base64Group(digits);
        const std::uint32_t word = __builtin_bswap32(group << 8);
        std::memcpy(next, &word, 3);
        seen |= group;
    }
    if (rest == 0)
        return seen >> 24 == 0;
    const std::array<std::uint8_t, 4> last{digits[0], digits[1], rest == 3 ? digits[2] : std::uint8_t{'A'}, 'A'};
    const std::uint32_t group = base64Group(last.data());
    next[0] = static_cast<std::uint8_t>(group >> 16);
    if (rest == 3)
        next[1] = static_cast<std::uint8_t>(group >> 8);
    // Spare bits must be zero, or a changed last character would give the same bytes.
    return (seen | group) >> 24 == 0 && (group & (rest == 3 ? 0xffU : 0xffffU)) == 0;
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
