#include "base/base64_digits.h"

#include <algorithm>
#include <array>
#include <bit>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace sigmill {
namespace {

constexpr std::size_t digitsAtOnce = 64;

using NibbleTable = std::array<std::uint8_t, 16>;
// A character's high nibble gives its row of ASCII a bit, and its low nibble the rows where that is no digit.
constexpr NibbleTable asciiRows{1, 1, 2, 4, 8, 16, 8, 32, 1, 1, 1, 1, 1, 1, 1, 1};
constexpr NibbleTable urlGapRows{11, 3, 3, 3, 3, 3, 3, 3, 3, 3, 7, 55, 55, 53, 55, 39};
constexpr NibbleTable eitherGapRows{11, 3, 3, 3, 3, 3, 3, 3, 3, 3, 7, 53, 55, 53, 55, 37};

#ifdef __x86_64__
__attribute__((target("avx2"))) std::uint64_t gapsByAvx2(const char* piece, const NibbleTable& gapRows) {
    const __m256i byHigh = _mm256_broadcastsi128_si256(std::bit_cast<__m128i>(asciiRows));
    const __m256i byLow = _mm256_broadcastsi128_si256(std::bit_cast<__m128i>(gapRows));
    std::uint64_t digits = 0;
#pragma GCC unroll 2
    for (std::size_t at = 0; at < digitsAtOnce; at += sizeof(__m256i)) {
        const __m256i text = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(piece + at));
        const __m256i gaps = _mm256_shuffle_epi8(byHigh, _mm256_srli_epi16(text, 4) & _mm256_set1_epi8(15)) &
                             _mm256_shuffle_epi8(byLow, text & _mm256_set1_epi8(15));
        digits |= std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(gaps, __m256i{})))}
                  << at;
    }
    return ~digits;
}
#endif

/// A bit for each of 64 characters, set where it is no digit.
std::uint64_t gapsOf(const char* piece, const NibbleTable& gapRows) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return gapsByAvx2(piece, gapRows);
#endif
    std::uint64_t gaps = 0;
    for (std::size_t at = 0; at < digitsAtOnce; ++at) {
        const auto letter = static_cast<std::uint8_t>(piece[at]);
        gaps |= std::uint64_t{(asciiRows[letter >> 4] & gapRows[letter & 15]) != 0} << at;
    }
    return gaps;
}

std::size_t firstGap(std::uint64_t gaps) {
    return static_cast<std::size_t>(std::countr_zero(gaps));
}

} // namespace

std::size_t countBase64Digits(std::string_view text, Base64Alphabet alphabet) {
    const NibbleTable& gapRows = alphabet == Base64Alphabet::Url ? urlGapRows : eitherGapRows;
    if (text.size() < digitsAtOnce) {
        std::array<char, digitsAtOnce> padded{};
        std::ranges::copy(text, padded.begin());
        return firstGap(gapsOf(padded.data(), gapRows));
    }
    for (std::size_t next = 0; next < text.size(); next += digitsAtOnce) {
        // The last piece overlaps the one before it.
        const std::size_t at = std::min(next, text.size() - digitsAtOnce);
        if (const std::uint64_t gaps = gapsOf(&text[at], gapRows))
            return at + firstGap(gaps);
    }
    return text.size();
}

} // namespace sigmill
