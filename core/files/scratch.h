#pragma once

#include "system/large_buffer.h"

namespace sigmill {

/// Memory for the bytes of the chunk that the calling thread is reading. It is neither cleared nor kept between calls.
inline std::span<char> threadScratch(std::size_t size) {
    thread_local LargeBuffer memory;
    memory.clear();
    return {reinterpret_cast<char*>(memory.extend(size).data()), size};
}

} // namespace sigmill
