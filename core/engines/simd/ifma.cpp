// Compiled with -mavx512f -mavx512ifma. Eight lanes of 52 x 52 bit products, each added as two limbs.
#ifdef __x86_64__

#include "engines/simd/curves/equations.h"
#include "engines/simd/rsa/montgomery.h"

#include <immintrin.h>

namespace sigmill {
namespace {

struct IfmaLanes {
    using Vector = std::uint64_t __attribute__((vector_size(64)));
    static constexpr unsigned limbBits = 52;
    static constexpr unsigned registers = 32;
    /// For RSA: 20 columns and a strip fit the 32 registers, and every size class is close to a multiple of 10 limbs.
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

    static bool any(Vector mask) { return _mm512_test_epi64_mask(__m512i(mask), __m512i(mask)) != 0; }

    static void transpose(const std::uint64_t* const* rows, std::size_t at, Vector* out) {
        const auto joined = [&](std::size_t lane) {
            const auto words = [&](std::size_t row) {
                return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(rows[row] + at));
            };
            return Vector(__builtin_shufflevector(words(lane), words(lane + 4), 0, 1, 2, 3, 4, 5, 6, 7));
        };
        const Vector both[] = {joined(0), joined(1), joined(2), joined(3)};
        const Vector even[] = {__builtin_shufflevector(both[0], both[1], 0, 8, 2, 10, 4, 12, 6, 14),
                               __builtin_shufflevector(both[2], both[3], 0, 8, 2, 10, 4, 12, 6, 14)};
        const Vector odd[] = {__builtin_shufflevector(both[0], both[1], 1, 9, 3, 11, 5, 13, 7, 15),
                              __builtin_shufflevector(both[2], both[3], 1, 9, 3, 11, 5, 13, 7, 15)};
        out[0] = __builtin_shufflevector(even[0], even[1], 0, 1, 8, 9, 4, 5, 12, 13);
        out[1] = __builtin_shufflevector(odd[0], odd[1], 0, 1, 8, 9, 4, 5, 12, 13);
        out[2] = __builtin_shufflevector(even[0], even[1], 2, 3, 10, 11, 6, 7, 14, 15);
        out[3] = __builtin_shufflevector(odd[0], odd[1], 2, 3, 10, 11, 6, 7, 14, 15);
    }
};

} // namespace

constinit const LaneArithmetic ifmaArithmetic = arithmeticOver<IfmaLanes>();
constinit const LaneCurves ifmaCurves = lanes::curvesOver<IfmaLanes>();

} // namespace sigmill

#endif
