// Compiled with -mavx512f -mavx512ifma. Eight lanes of 52 x 52 bit products, each added as two limbs.
#ifdef __x86_64__

#include "engines/simd/montgomery.h"

#include <immintrin.h>

namespace sigmill {
namespace {

struct IfmaLanes {
    using Vector = std::uint64_t __attribute__((vector_size(64)));
    /// 20 columns, 10 held limbs and one more fit the 32 registers, and every size class is close to a multiple.
    static constexpr std::size_t tile = 10;

    static Vector lowProduct(Vector a, Vector b) {
        return Vector(_mm512_madd52lo_epu64(__m512i{}, __m512i(a), __m512i(b)));
    }

    static void multiplyAdd(Vector& low, Vector& high, Vector a, Vector b) {
        low = Vector(_mm512_madd52lo_epu64(__m512i(low), __m512i(a), __m512i(b)));
        high = Vector(_mm512_madd52hi_epu64(__m512i(high), __m512i(a), __m512i(b)));
        // Keeps the products in this order. Gathered column by column, each would wait for the one before.
        __asm__ volatile("" : "+v"(low), "+v"(high));
    }
};

} // namespace

constinit const LaneArithmetic ifmaArithmetic{8, IfmaLanes::tile, 52, LaneMontgomery<IfmaLanes>::power};

} // namespace sigmill

#endif
