#include "base/pem_lines.h"

#include "base/byte_count.h"
#include "base/wide_vectors.h"

#include <array>
#include <bit>

namespace sigmill {
namespace {

#ifdef __x86_64__
constexpr std::size_t pemLineDigits = 64;
constexpr std::size_t pemLineBytes = 48;

/// Stops at the dash, or where less than a vector is left.
[[gnu::target("avx512bw,popcnt")]] TextBeforeDash measureByAvx512(std::string_view text) {
    TextBeforeDash found;
    for (; text.size() - found.size >= sizeof(__m512i); found.size += sizeof(__m512i)) {
        const __m512i piece = _mm512_loadu_si512(&text[found.size]);
        const std::uint64_t ends = _mm512_cmpeq_epi8_mask(piece, _mm512_set1_epi8('\n'));
        if (const std::uint64_t dashes = _mm512_cmpeq_epi8_mask(piece, _mm512_set1_epi8('-')))
            return {found.size + static_cast<std::size_t>(std::countr_zero(dashes)),
                    found.lineEnds + static_cast<std::uint64_t>(std::popcount(ends & (dashes - 1) & ~dashes))};
        found.lineEnds += static_cast<std::uint64_t>(std::popcount(ends));
    }
    return found;
}

/// `ending` stands between the lines.
[[gnu::target("avx512vbmi,avx512bw")]] bool decodeByAvx512(std::string_view text, std::string_view ending, Bytes& out) {
    // A character that is no digit has its top bit set, here or in itself.
    static constexpr auto digitValues = [] {
        constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<std::uint8_t, 128> values{};
        values.fill(0x80);
        for (std::size_t value = 0; value < digits.size(); ++value)
            values[static_cast<std::uint8_t>(digits[value])] = static_cast<std::uint8_t>(value);
        return values;
    }();
    static constexpr auto byteOrder = [] {
        std::array<std::uint8_t, pemLineDigits> places{};
        for (std::size_t at = 0; at < pemLineBytes; ++at)
            places[at] = static_cast<std::uint8_t>(at / 3 * 4 + 2 - at % 3);
        return places;
    }();
    constexpr std::uint64_t lineMask = (std::uint64_t{1} << pemLineBytes) - 1;
    const __m512i low = _mm512_loadu_si512(digitValues.data());
    const __m512i high = _mm512_loadu_si512(&digitValues[64]);
    const __m512i order = _mm512_loadu_si512(byteOrder.data());
    out.resize(text.size() / 4 * 3 + sizeof(__m512i));
    std::uint8_t* next = out.data();
    __m512i seen = _mm512_setzero_si512();
    const auto decode = [&](__m512i digits) __attribute__((target("avx512vbmi,avx512bw"), always_inline)) {
        const __m512i values = _mm512_permutex2var_epi8(low, digits, high);
        seen |= values | digits;
        const __m512i pairs = _mm512_maddubs_epi16(values, _mm512_set1_epi16(0x0140));
        const __m512i groups = _mm512_madd_epi16(pairs, _mm512_set1_epi32(0x00011000));
        _mm512_storeu_si512(next, _mm512_maskz_permutexvar_epi8(lineMask, order, groups));
    };
    const std::size_t stride = pemLineDigits + ending.size();
    const char endingStart = ending.front();
    for (; text.size() > pemLineDigits; text.remove_prefix(stride), next += pemLineBytes) {
        if (text.size() <= stride || text[pemLineDigits] != endingStart || text[stride - 1] != '\n')
            return false;
        decode(_mm512_loadu_si512(text.data()));
    }
    if (text.empty() || text.size() % 4 != 0)
        return false;
    text.remove_suffix(text.ends_with("==") ? 2 : text.ends_with('=') ? 1 : 0);
    decode(_mm512_mask_loadu_epi8(_mm512_set1_epi8('A'), UINT64_MAX >> (pemLineDigits - text.size()), text.data()));
    next += text.size() * 3 / 4;
    // Spare bits must be zero, as for `fromBase64`.
    const bool isExact = text.size() % 4 == 0 || *next == 0;
    out.resize(static_cast<std::size_t>(next - out.data()));
    return isExact && _mm512_movepi8_mask(seen) == 0;
}
#endif

} // namespace

TextBeforeDash measureUpToDash(std::string_view text) {
    TextBeforeDash found;
#ifdef __x86_64__
    if (hasWideVectors())
        found = measureByAvx512(text);
#endif
    text.remove_prefix(found.size);
    if (text.starts_with('-'))
        return found;
    text = text.substr(0, text.find('-'));
    return {found.size + text.size(), found.lineEnds + countOf(text, '\n')};
}

bool fromPemLines([[maybe_unused]] std::string_view text, [[maybe_unused]] Bytes& out) {
#ifdef __x86_64__
    const std::string_view ending = text.starts_with('\r') ? "\r\n" : "\n";
    if (hasWideVectors() && text.size() > 2 * ending.size() && text.starts_with(ending) && text.ends_with(ending))
        return decodeByAvx512(text.substr(ending.size(), text.size() - 2 * ending.size()), ending, out);
#endif
    return false;
}

} // namespace sigmill
