// Compiled with -mavx512f -mavx512ifma. Eight lanes of 52 x 52 bit products, each added as two limbs.
#ifdef __x86_64__

#include "engines/simd/montgomery.h"

#include <immintrin.h>

namespace sigmill {
namespace {

struct IfmaLanes {
    using Vector = std::uint64_t __attribute__((vector_size(64)));
    /// 20 columns and a strip fit the 32 registers, and every size class is close to a multiple of 10 limbs.
    static constexpr std::size_t tile = 10;
    static constexpr std::size_t strip = 5;

    static Vector lowProduct(Vector a, Vector b) {
        return Vector(_mm512_madd52lo_epu64(__m512i{}, __m512i(a), __m512i(b)));
    }

    static void multiplyAdd(Vector& low, Vector& high, Vector a, Vector b) {
        // With the intrinsics, GCC reorders the products and copies the columns between registers until they spill.
        __asm__ volatile("vpmadd52luq %2, %1, %0" : "+v"(low) : "v"(a), "v"(b));
        __asm__ volatile("vpmadd52huq %2, %1, %0" : "+v"(high) : "v"(a), "v"(b));
    }
};

} // namespace

constinit const LaneArithmetic ifmaArithmetic = arithmeticOver<IfmaLanes>(52);

} // namespace sigmill

#endif
