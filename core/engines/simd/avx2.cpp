// Compiled with -mavx2. Four lanes of 32 x 32 -> 64 bit products.
#ifdef __x86_64__

#include "engines/simd/montgomery.h"

#include <immintrin.h>

namespace sigmill {
namespace {

struct Avx2Lanes {
    using Vector = std::uint64_t __attribute__((vector_size(32)));
    /// 9 columns, 5 held limbs, a limb and a product fill the 16 registers.
    static constexpr std::size_t tile = 5;
    static constexpr std::size_t strip = 5;

    static Vector lowProduct(Vector a, Vector b) { return Vector(_mm256_mul_epu32(__m256i(a), __m256i(b))); }

    static void multiplyAdd(Vector& low, Vector&, Vector a, Vector b) {
        low += lowProduct(a, b);
        // Keeps the compiler from regrouping a column's additions, which takes more registers than there are.
        __asm__ volatile("" : "+x"(low));
    }
};

} // namespace

constinit const LaneArithmetic avx2Arithmetic = arithmeticOver<Avx2Lanes>(29);

} // namespace sigmill

#endif
