#include "engines/simd/lane_variants.h"

namespace sigmill {

std::vector<LaneVariant> runnableLaneVariants() {
    std::vector<LaneVariant> variants;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512ifma"))
        variants.push_back({"ifma", "AVX-512 IFMA", ifmaArithmetic, ifmaCurves});
    if (__builtin_cpu_supports("avx2"))
        variants.push_back({"avx2", "AVX2", avx2Arithmetic, avx2Curves});
#elif defined(__aarch64__)
    variants.push_back({"neon", "NEON", neonArithmetic, neonCurves, true});
#endif
    return variants;
}

} // namespace sigmill
