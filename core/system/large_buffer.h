#pragma once

#include "base/bytes.h"
#include "system/pages.h"

#include <algorithm>

namespace sigmill {

/// Bytes that grow at the end. Unlike a vector it does not clear them.
class LargeBuffer {
public:
    LargeBuffer() = default;
    LargeBuffer(const LargeBuffer& other) { std::copy_n(other.data(), other.size(), extend(other.size()).data()); }
    LargeBuffer(LargeBuffer&& other) noexcept { swap(other); }
    LargeBuffer& operator=(LargeBuffer other) noexcept {
        swap(other);
        return *this;
    }

    const std::uint8_t* data() const { return memory_.data(); }
    std::size_t size() const { return size_; }

    /// Appends bytes of no particular value, and may move the earlier ones.
    ByteSpan extend(std::size_t count) {
        if (count > memory_.size() - size_)
            grow(size_ + count);
        size_ += count;
        return {memory_.data() + size_ - count, count};
    }

    /// Starts fetching `count` bytes some way past the end, so that the writes to come do not wait for them.
    [[gnu::always_inline]] void prefetch(std::size_t count) const {
        constexpr std::size_t distance = 2048;
        constexpr std::size_t cacheLine = 64;
        if (size_ + distance + count <= memory_.size())
            for (std::size_t offset = 0; offset < count; offset += cacheLine)
                __builtin_prefetch(data() + size_ + distance + offset, 1);
    }

    /// Keeps the memory.
    void clear() { size_ = 0; }

private:
    [[gnu::noinline]] void grow(std::size_t least) {
        // Pages that are never touched cost nothing, and a roomy mapping seldom has to move.
        constexpr std::size_t smallestMapping = std::size_t{32} << 20;
        Pages larger(least > Pages::mostOnHeap ? std::max(2 * least, smallestMapping)
                                               : std::min(2 * least, Pages::mostOnHeap));
        std::copy_n(data(), size_, larger.data());
        memory_ = std::move(larger);
    }
    void swap(LargeBuffer& other) noexcept {
        std::swap(memory_, other.memory_);
        std::swap(size_, other.size_);
    }

    Pages memory_;
    std::size_t size_ = 0;
};

} // namespace sigmill
