#pragma once

#include <memory>
#include <span>

namespace sigmill {

/// Memory for the bytes of the chunk that the calling thread is reading. It is neither cleared nor kept between calls.
inline std::span<char> threadScratch(std::size_t size) {
    thread_local std::unique_ptr<char[]> memory;
    thread_local std::size_t capacity = 0;
    if (size > capacity) {
        memory = std::make_unique_for_overwrite<char[]>(size + size / 4);
        capacity = size + size / 4;
    }
    return {memory.get(), size};
}

} // namespace sigmill
