#include "base/base64_digits.h"

#include "base/wide_vectors.h"

#include <algorithm>
#include <array>
#include <bit>

namespace sigmill {
namespace {

using NibbleTable = std::array<std::uint8_t, 16>;
// A character's high nibble gives its row of ASCII a bit, and its low nibble the rows where that is no digit.
constexpr NibbleTable asciiRows{1, 1, 2, 4, 8, 16, 8, 32, 1, 1, 1, 1, 1, 1, 1, 1};
constexpr NibbleTable urlGapRows{11, 3, 3, 3, 3, 3, 3, 3, 3, 3, 7, 55, 55, 53, 55, 39};
constexpr NibbleTable eitherGapRows{11, 3, 3, 3, 3, 3, 3, 3, 3, 3, 7, 53, 55, 53, 55, 37};

constexpr bool isGap(std::uint8_t letter, const NibbleTable& gapRows) {
    return (asciiRows[letter >> 4] & gapRows[letter & 15]) != 0;
}

#ifdef __x86_64__
/// For a character's low six bits, the highest signed byte with them that is no digit. Where the lower of the two
/// ASCII characters with those bits is a digit, so is the higher.
using GapLimits = std::array<std::int8_t, 64>;
constexpr GapLimits gapLimits(const NibbleTable& gapRows) {
    GapLimits limits{};
    for (std::uint8_t low = 0; low < 64; ++low)
        limits[low] = static_cast<std::int8_t>(isGap(low | 64, gapRows) ? 127 : isGap(low, gapRows) ? 63 : -1);
    return limits;
}
constexpr GapLimits urlLimits = gapLimits(urlGapRows);
constexpr GapLimits eitherLimits = gapLimits(eitherGapRows);

template <std::size_t count>
[[gnu::target("avx512vbmi,bmi,bmi2")]] std::array<std::size_t, count> gapsByAvx512(std::string_view text,
                                                                                   const GapLimits& table) {
    const __m512i limits = _mm512_loadu_si512(table.data());
    std::array<std::size_t, count> gaps;
    gaps.fill(text.size());
    std::size_t found = 0;
    for (std::size_t at = 0; at < text.size(); at += sizeof(__m512i)) {
        // A masked load takes several times as long. Its zeros are no digits.
        const std::size_t left = text.size() - at;
        const __m512i piece =
            left >= sizeof(__m512i)
                ? _mm512_loadu_si512(&text[at])
                : _mm512_maskz_loadu_epi8(_bzhi_u64(UINT64_MAX, static_cast<unsigned>(left)), &text[at]);
        const __m512i highestGaps = _mm512_maskz_permutexvar_epi8(UINT64_MAX, piece, limits);
        for (std::uint64_t bits = _mm512_cmple_epi8_mask(piece, highestGaps); bits != 0; bits &= bits - 1) {
            gaps[found] = std::min(at + static_cast<std::size_t>(std::countr_zero(bits)), text.size());
            if (++found == count)
                return gaps;
        }
    }
    return gaps;
}

[[gnu::target("avx2")]] std::size_t countByAvx2(std::string_view text, const NibbleTable& gapRows) {
    const __m256i byHigh = _mm256_broadcastsi128_si256(std::bit_cast<__m128i>(asciiRows));
    const __m256i byLow = _mm256_broadcastsi128_si256(std::bit_cast<__m128i>(gapRows));
    const auto gapsAt = [&](std::size_t at) __attribute__((target("avx2"))) {
        const __m256i piece = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&text[at]));
        const __m256i gaps = _mm256_shuffle_epi8(byHigh, _mm256_srli_epi16(piece, 4) & _mm256_set1_epi8(15)) &
                             _mm256_shuffle_epi8(byLow, piece & _mm256_set1_epi8(15));
        return static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_cmpgt_epi8(gaps, __m256i{})));
    };
    // The last piece overlaps the one before it.
    const std::size_t last = text.size() - sizeof(__m256i);
    for (std::size_t at = 0; at < last; at += sizeof(__m256i))
        if (const std::uint32_t found = gapsAt(at)) [[unlikely]]
            return at + static_cast<std::size_t>(std::countr_zero(found));
    return last + static_cast<std::size_t>(std::countr_zero(gapsAt(last)));
}
#endif

} // namespace

std::size_t countBase64Digits(std::string_view text, Base64Alphabet alphabet) {
    const NibbleTable& gapRows = alphabet == Base64Alphabet::Url ? urlGapRows : eitherGapRows;
#ifdef __x86_64__
    if (hasWideVectors())
        return gapsByAvx512<1>(text, alphabet == Base64Alphabet::Url ? urlLimits : eitherLimits).front();
    if (text.size() >= sizeof(__m256i) && __builtin_cpu_supports("avx2"))
        return countByAvx2(text, gapRows);
#endif
    const auto endsRun = [&](std::uint8_t letter) { return isGap(letter, gapRows); };
    return static_cast<std::size_t>(std::ranges::find_if(text, endsRun) - text.begin());
}

std::array<std::size_t, 3> endsOfThreeRuns(std::string_view text) {
#ifdef __x86_64__
    if (hasWideVectors())
        return gapsByAvx512<3>(text, urlLimits);
#endif
    std::array<std::size_t, 3> ends{};
    for (std::size_t start = 0; std::size_t & end : ends) {
        end = start + countBase64Digits(text.substr(start), Base64Alphabet::Url);
        start = std::min(end + 1, text.size());
    }
    return ends;
}

} // namespace sigmill
