#include "base/base64_digits.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace sigmill {
namespace {

constexpr std::size_t cacheLineSize = 64;

using NibbleTable = std::array<std::uint8_t, 16>;
// A character's high nibble gives its row of ASCII a bit, and its low nibble the rows where that is no digit.
constexpr NibbleTable asciiRows{1, 1, 2, 4, 8, 16, 8, 32, 1, 1, 1, 1, 1, 1, 1, 1};
constexpr NibbleTable urlGapRows{11, 3, 3, 3, 3, 3, 3, 3, 3, 3, 7, 55, 55, 53, 55, 39};
constexpr NibbleTable eitherGapRows{11, 3, 3, 3, 3, 3, 3, 3, 3, 3, 7, 53, 55, 53, 55, 37};

#ifdef __x86_64__
__attribute__((target("avx2"))) std::uint64_t gapsByAvx2(const char* line, const NibbleTable& gapRows) {
    const __m256i byHigh = _mm256_broadcastsi128_si256(std::bit_cast<__m128i>(asciiRows));
    const __m256i byLow = _mm256_broadcastsi128_si256(std::bit_cast<__m128i>(gapRows));
    std::uint64_t digits = 0;
#pragma GCC unroll 2
    for (std::size_t at = 0; at < cacheLineSize; at += sizeof(__m256i)) {
        const __m256i text = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(line + at));
        const __m256i gaps = _mm256_shuffle_epi8(byHigh, _mm256_srli_epi16(text, 4) & _mm256_set1_epi8(15)) &
                             _mm256_shuffle_epi8(byLow, text & _mm256_set1_epi8(15));
        digits |= std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(gaps, __m256i{})))}
                  << at;
    }
    return ~digits;
}
#endif

/// A bit for each of 64 characters, set where it is no digit.
std::uint64_t gapsOf(const char* line, const NibbleTable& gapRows) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return gapsByAvx2(line, gapRows);
#endif
    std::uint64_t gaps = 0;
    for (std::size_t at = 0; at < cacheLineSize; ++at) {
        const auto letter = static_cast<std::uint8_t>(line[at]);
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
    if (text.size() < cacheLineSize) {
        std::array<char, cacheLineSize> padded{};
        std::ranges::copy(text, padded.begin());
        return firstGap(gapsOf(padded.data(), gapRows));
    }
    for (std::size_t next = 0; next < text.size(); next += cacheLineSize) {
        // The last line overlaps the one before it.
        const std::size_t at = std::min(next, text.size() - cacheLineSize);
        if (const std::uint64_t gaps = gapsOf(&text[at], gapRows))
            return at + firstGap(gaps);
    }
    return text.size();
}

void DigitMap::reset(std::string_view block) {
    onlyDigits_.assign(block.size() / cacheLineSize, 0);
    block_ = block.substr(0, onlyDigits_.size() * cacheLineSize);
}

void DigitMap::add(std::string_view piece) {
    const std::size_t start = offsetOf(piece);
    if (start >= block_.size())
        return;
    // Copies, because byte stores may alias the members and force them to be reloaded.
    const std::span onlyDigits(onlyDigits_);
    const char* const block = block_.data();
    const std::size_t end = std::min((start + piece.size()) / cacheLineSize, onlyDigits.size());
    for (std::size_t line = (start + cacheLineSize - 1) / cacheLineSize; line < end; ++line)
        onlyDigits[line] = gapsOf(block + line * cacheLineSize, urlGapRows) == 0;
}

std::size_t DigitMap::countDigits(std::string_view text) const {
    if (!covers(text))
        return countBase64Digits(text, Base64Alphabet::Url);
    const std::size_t start = offsetOf(text);
    std::uint64_t counted = UINT64_MAX << start % cacheLineSize;
    for (std::size_t at = start - start % cacheLineSize; at < start + text.size(); at += cacheLineSize) {
        if (onlyDigits_[at / cacheLineSize] == 0)
            if (const std::uint64_t gaps = gapsOf(&block_[at], urlGapRows) & counted)
                return std::min(at + firstGap(gaps) - start, text.size());
        counted = UINT64_MAX;
    }
    return text.size();
}

void DigitMap::prefetch(std::string_view text) const {
    if (!covers(text)) {
        for (std::size_t at = 0; at < text.size(); at += cacheLineSize)
            __builtin_prefetch(&text[at]);
        return;
    }
    // Where there is nothing to fetch it names the map, since a branch here would be unpredictable.
    const std::size_t start = offsetOf(text);
    for (std::size_t line = start / cacheLineSize; line * cacheLineSize < start + text.size(); ++line)
        __builtin_prefetch(onlyDigits_[line] != 0 ? static_cast<const void*>(&onlyDigits_[line])
                                                  : &block_[line * cacheLineSize]);
}

} // namespace sigmill
