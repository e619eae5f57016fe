#include "base/marks.h"

#include "base/wide_vectors.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace sigmill {
namespace {

constexpr std::size_t markedAtOnce = 64;

/// Calls `bitsAt` for each 64 letters from `from` to `end`, and lists the places of the bits. The text has at least 64
/// letters before `end`, and its last ones are taken twice so that nothing is read past it.
template <typename BitsAt>
[[gnu::always_inline]] inline std::uint32_t* listMarks(const char* text, std::size_t from, std::size_t end,
                                                       std::uint32_t* place, const BitsAt& bitsAt) {
    const auto list = [&](std::uint64_t bits) {
        for (; bits != 0; bits &= bits - 1)
            *place++ = static_cast<std::uint32_t>(from) + static_cast<std::uint32_t>(__builtin_ctzll(bits));
    };
    for (; from + markedAtOnce <= end; from += markedAtOnce)
        list(bitsAt(text + from));
    if (from < end)
        list(bitsAt(text + end - markedAtOnce) >> (from + markedAtOnce - end));
    return place;
}

// Each moves `place` past the marks that it lists, and returns whether the letters are plain. As signed bytes, letters
// outside ASCII are below the space.
#ifdef __x86_64__
[[gnu::target("avx512bw,bmi,bmi2")]] bool markByAvx512(const char* text, std::size_t from, std::size_t end, char one,
                                                       char other, std::uint32_t*& place) {
    __m512i least = _mm512_set1_epi8(' ');
    place = listMarks(
        text, from, end, place, [&](const char* at) __attribute__((target("avx512bw"))) {
            const __m512i letters = _mm512_loadu_si512(at);
            least = _mm512_min_epi8(least, letters);
            return _mm512_cmpeq_epi8_mask(letters, _mm512_set1_epi8(one)) |
                   _mm512_cmpeq_epi8_mask(letters, _mm512_set1_epi8(other));
        });
    return _mm512_cmplt_epi8_mask(least, _mm512_set1_epi8(' ')) == 0;
}

[[gnu::target("avx2")]] bool markByAvx2(const char* text, std::size_t from, std::size_t end, char one, char other,
                                        std::uint32_t*& place) {
    __m256i least = _mm256_set1_epi8(' ');
    place = listMarks(
        text, from, end, place, [&](const char* at) __attribute__((target("avx2"))) {
            std::uint64_t bits = 0;
#pragma GCC unroll 2
            for (unsigned half = 0; half < 2; ++half, at += sizeof(__m256i)) {
                const __m256i letters = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(at));
                const __m256i marks = _mm256_cmpeq_epi8(letters, _mm256_set1_epi8(one)) |
                                      _mm256_cmpeq_epi8(letters, _mm256_set1_epi8(other));
                bits |= std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(marks))} << (32 * half);
                least = _mm256_min_epi8(least, letters);
            }
            return bits;
        });
    return _mm256_movemask_epi8(_mm256_cmpgt_epi8(_mm256_set1_epi8(' '), least)) == 0;
}
#endif

bool markByFastest(const char* text, std::size_t from, std::size_t end, char one, char other, std::uint32_t*& place) {
#ifdef __x86_64__
    if (hasWideVectors())
        return markByAvx512(text, from, end, one, other, place);
    if (__builtin_cpu_supports("avx2"))
        return markByAvx2(text, from, end, one, other, place);
#endif
    using Letters = std::int8_t __attribute__((vector_size(8)));
    Letters odd{};
    place = listMarks(text, from, end, place, [&](const char* at) {
        std::uint64_t bits = 0;
        for (unsigned shift = 0; shift < markedAtOnce; shift += 8, at += sizeof(Letters)) {
            Letters letters;
            std::memcpy(&letters, at, sizeof letters);
            const Letters marks =
                (letters == static_cast<std::int8_t>(one)) | (letters == static_cast<std::int8_t>(other));
            // The product gathers a bit of each byte in its top byte.
            bits |= (std::bit_cast<std::uint64_t>(marks) & 0x8040201008040201) * 0x0101010101010101 >> 56 << shift;
            odd |= letters < ' ';
        }
        return bits;
    });
    return std::bit_cast<std::uint64_t>(odd) == 0;
}

} // namespace

Marks::Part Marks::scan(std::string_view text, std::size_t from, char one, char other, Places& places) {
    std::array<char, markedAtOnce> padded;
    if (text.size() < padded.size()) {
        padded.fill('x');
        text.copy(padded.data(), text.size());
        text = {padded.data(), padded.size()};
    }
    std::uint32_t* end = places.data();
    const bool isPlain = markByFastest(text.data(), from, std::min(text.size(), from + places.size()), one, other, end);
    return {static_cast<std::size_t>(end - places.data()), isPlain};
}

} // namespace sigmill
