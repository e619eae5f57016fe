#include "base/marks.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <utility>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace sigmill {
namespace {

// Each fills a word for every 64 letters, and returns whether those are plain. As signed bytes, letters outside ASCII
// are below the space.
#ifdef __x86_64__
[[gnu::target("avx512bw")]] bool markByAvx512(const char* text, char one, char other, std::span<std::uint64_t> words) {
    __m512i least = _mm512_set1_epi8(' ');
    for (std::uint64_t& word : words) {
        const __m512i letters = _mm512_loadu_si512(std::exchange(text, text + sizeof(__m512i)));
        word = _mm512_cmpeq_epi8_mask(letters, _mm512_set1_epi8(one)) |
               _mm512_cmpeq_epi8_mask(letters, _mm512_set1_epi8(other));
        least = _mm512_min_epi8(least, letters);
    }
    return _mm512_cmplt_epi8_mask(least, _mm512_set1_epi8(' ')) == 0;
}

[[gnu::target("avx2")]] bool markByAvx2(const char* text, char one, char other, std::span<std::uint64_t> words) {
    __m256i least = _mm256_set1_epi8(' ');
    for (std::uint64_t& word : words) {
        std::uint64_t bits = 0;
#pragma GCC unroll 2
        for (unsigned half = 0; half < 2; ++half, text += sizeof(__m256i)) {
            const __m256i letters = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text));
            const __m256i marks =
                _mm256_cmpeq_epi8(letters, _mm256_set1_epi8(one)) | _mm256_cmpeq_epi8(letters, _mm256_set1_epi8(other));
            bits |= std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(marks))} << (32 * half);
            least = _mm256_min_epi8(least, letters);
        }
        word = bits;
    }
    return _mm256_movemask_epi8(_mm256_cmpgt_epi8(_mm256_set1_epi8(' '), least)) == 0;
}
#endif

bool markWords(const char* text, char one, char other, std::span<std::uint64_t> words) {
#ifdef __x86_64__
    // Processors without VBMI lower their clock for such vectors.
    if (__builtin_cpu_supports("avx512vbmi"))
        return markByAvx512(text, one, other, words);
    if (__builtin_cpu_supports("avx2"))
        return markByAvx2(text, one, other, words);
#endif
    using Letters = std::int8_t __attribute__((vector_size(8)));
    Letters odd{};
    for (std::uint64_t& word : words) {
        word = 0;
        for (unsigned shift = 0; shift < 64; shift += 8, text += sizeof(Letters)) {
            Letters letters;
            std::memcpy(&letters, text, sizeof letters);
            const Letters marks =
                (letters == static_cast<std::int8_t>(one)) | (letters == static_cast<std::int8_t>(other));
            // The product gathers a bit of each byte in its top byte.
            word |= (std::bit_cast<std::uint64_t>(marks) & 0x8040201008040201) * 0x0101010101010101 >> 56 << shift;
            odd |= letters < ' ';
        }
    }
    return std::bit_cast<std::uint64_t>(odd) == 0;
}

} // namespace

bool Marks::scan(std::string_view text, std::size_t from, char one, char other, Words& words) {
    const std::size_t size = std::min(text.size() - from, words.size() * wordSize);
    const std::size_t whole = size / wordSize;
    const bool isPlain = markWords(&text[from], one, other, std::span(words).first(whole));
    if (size % wordSize == 0)
        return isPlain;
    // The last word is made of the text's last 64 letters, so that nothing is read past its end.
    std::array<char, wordSize> padded;
    if (text.size() < wordSize) {
        padded.fill('x');
        std::ranges::copy_backward(text, padded.end());
        text = {padded.data(), padded.size()};
    }
    const bool endsPlainly = markWords(&text[text.size() - wordSize], one, other, std::span(words).subspan(whole, 1));
    words[whole] >>= wordSize - size % wordSize;
    return isPlain && endsPlainly;
}

} // namespace sigmill
