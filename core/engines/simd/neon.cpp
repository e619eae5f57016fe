// Two lanes of 32 x 32 -> 64 bit products. Every 64-bit Arm processor has these instructions.
#ifdef __aarch64__

#include "engines/simd/curves/equations.h"
#include "engines/simd/rsa/montgomery.h"

#include <arm_neon.h>

namespace sigmill {
namespace {

struct NeonLanes {
    using Vector = std::uint64_t __attribute__((vector_size(16)));
    static constexpr unsigned limbBits = 29;
    static constexpr unsigned registers = 32;
    /// For RSA: a tile of 10 would fit, but pads 2,048 bits to 80 limbs where this takes 75.
    static constexpr std::size_t tile = 5;
    static constexpr std::size_t strip = 5;

    /// The multiplier takes its factors from half a register.
    static uint32x2_t narrow(Vector words) { return vmovn_u64(uint64x2_t(words)); }

    static Vector lowProduct(Vector a, Vector b) { return Vector(vmull_u32(narrow(a), narrow(b))); }

    static void multiplyAdd(Vector& low, Vector&, Vector a, Vector b) {
        low = Vector(vmlal_u32(uint64x2_t(low), narrow(a), narrow(b)));
    }

    static bool any(Vector mask) { return (mask[0] | mask[1]) != 0; }

    static void transpose(const std::uint64_t* const* rows, std::size_t at, Vector* out) {
        UNROLLED
        for (std::size_t word = 0; word < 4; word += 2) {
            const uint64x2_t first = vld1q_u64(rows[0] + at + word);
            const uint64x2_t second = vld1q_u64(rows[1] + at + word);
            out[word] = Vector(vzip1q_u64(first, second));
            out[word + 1] = Vector(vzip2q_u64(first, second));
        }
    }
};

} // namespace

constinit const LaneArithmetic neonArithmetic = arithmeticOver<NeonLanes>();
constinit const LaneCurves neonCurves = lanes::curvesOver<NeonLanes>();

} // namespace sigmill

#endif
