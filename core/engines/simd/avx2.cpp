// Compiled with -mavx2. Four lanes of 32 x 32 -> 64 bit products.
#ifdef __x86_64__

#include "engines/simd/curves/equations.h"
#include "engines/simd/rsa/montgomery.h"

#include <immintrin.h>

namespace sigmill {
namespace {

struct Avx2Lanes {
    using Vector = std::uint64_t __attribute__((vector_size(32)));
    static constexpr unsigned limbBits = 29;
    static constexpr unsigned registers = 16;
    /// For RSA: 9 columns, 5 held limbs, a limb and a product fill the 16 registers.
    static constexpr std::size_t tile = 5;
    static constexpr std::size_t strip = 5;

    static Vector lowProduct(Vector a, Vector b) { return Vector(_mm256_mul_epu32(__m256i(a), __m256i(b))); }

    static void multiplyAdd(Vector& low, Vector&, Vector a, Vector b) {
        low += lowProduct(a, b);
        // Keeps the compiler from regrouping a column's additions, which takes more registers than there are.
        __asm__ volatile("" : "+x"(low));
    }

    static bool any(Vector mask) { return _mm256_movemask_epi8(__m256i(mask)) != 0; }

    static void transpose(const std::uint64_t* const* rows, std::size_t at, Vector* out) {
        const auto pairs = [&](std::size_t lane, std::size_t word) {
            return _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(rows[lane + 2] + at + word),
                                       reinterpret_cast<const __m128i*>(rows[lane] + at + word));
        };
        const __m256i halves[] = {pairs(0, 0), pairs(1, 0), pairs(0, 2), pairs(1, 2)};
        out[0] = Vector(_mm256_unpacklo_epi64(halves[0], halves[1]));
        out[1] = Vector(_mm256_unpackhi_epi64(halves[0], halves[1]));
        out[2] = Vector(_mm256_unpacklo_epi64(halves[2], halves[3]));
        out[3] = Vector(_mm256_unpackhi_epi64(halves[2], halves[3]));
    }
};

} // namespace

constinit const LaneArithmetic avx2Arithmetic = arithmeticOver<Avx2Lanes>();
constinit const LaneCurves avx2Curves = lanes::curvesOver<Avx2Lanes>();

} // namespace sigmill

#endif
