#include "engines/opencl/runtime/streaming.h"

#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace sigmill::opencl {

#ifdef __x86_64__
namespace {

/// With half as many stores in the queue, the loads of the next records start sooner.
[[gnu::target("avx")]] void streamWide(__m256i* to, ByteView number) {
    const auto* from = reinterpret_cast<const __m256i*>(number.data());
    for (std::size_t at = 0; at < number.size() / sizeof *to; ++at)
        _mm256_stream_si256(to + at, _mm256_loadu_si256(from + at));
}

} // namespace
#endif

void streamNumber(std::span<std::uint32_t> target, ByteView number) {
    auto* bytes = reinterpret_cast<std::uint8_t*>(target.data());
    const std::size_t zeros = target.size_bytes() - number.size();
#ifdef __x86_64__
    // Every size class is whole cache lines.
    if (zeros == 0 && reinterpret_cast<std::uintptr_t>(bytes) % sizeof(__m256i) == 0 && __builtin_cpu_supports("avx"))
        return streamWide(reinterpret_cast<__m256i*>(bytes), number);
#endif
    std::memset(bytes, 0, zeros);
    std::memcpy(bytes + zeros, number.data(), number.size());
}

void finishStreaming() {
#ifdef __x86_64__
    _mm_sfence();
#endif
}

} // namespace sigmill::opencl
