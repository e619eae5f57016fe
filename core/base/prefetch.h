#pragma once

#include "base/bytes.h"

#include <algorithm>

namespace sigmill {

/// Starts fetching bytes into the processor's second cache. GCC takes a function that does no more than this for one
/// without effect, and drops its calls. So this and each such function round it must be inlined.
[[gnu::always_inline]] inline void prefetch(ByteView bytes) {
    constexpr std::size_t cacheLine = 64;
    for (std::size_t at = 0; at < bytes.size(); at += cacheLine)
        __builtin_prefetch(&bytes[at], 0, 2);
}

/// For one who goes through `whole` and is about to use `size` bytes at `offset`: fetches as many some way on.
[[gnu::always_inline]] inline void prefetchAhead(ByteView whole, std::size_t offset, std::size_t size) {
    constexpr std::size_t distance = 4096;
    const ByteView ahead = whole.subspan(std::min(offset + distance, whole.size()));
    prefetch(ahead.first(std::min({size, distance, ahead.size()})));
}

} // namespace sigmill
