#pragma once

#ifdef __x86_64__
#include <immintrin.h>

namespace sigmill {

/// Whether to scan text with AVX-512. Processors without VBMI lower their clock for such vectors; all with it have BW.
inline bool hasWideVectors() {
    return __builtin_cpu_supports("avx512vbmi") != 0;
}

} // namespace sigmill
#endif
