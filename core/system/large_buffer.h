#pragma once

#include "base/bytes.h"

#include <memory>

namespace sigmill {

/// Bytes that grow at the end. Unlike a vector it does not clear them, and from a megabyte on it asks for huge pages,
/// without which page faults and TLB misses cost a virtual machine more than the copying.
class LargeBuffer {
public:
    LargeBuffer() = default;
    LargeBuffer(const LargeBuffer& other);
    LargeBuffer(LargeBuffer&& other) noexcept { swap(other); }
    LargeBuffer& operator=(LargeBuffer other) noexcept {
        swap(other);
        return *this;
    }

    const std::uint8_t* data() const { return memory_.get(); }
    std::size_t size() const { return size_; }

    /// Appends bytes of no particular value, and may move the earlier ones.
    ByteSpan extend(std::size_t count) {
        if (count > memory_.get_deleter().capacity - size_)
            grow(size_ + count);
        size_ += count;
        return {memory_.get() + size_ - count, count};
    }

    /// Starts fetching `count` bytes some way past the end, so that the writes to come do not wait for them.
    [[gnu::always_inline]] void prefetch(std::size_t count) const {
        constexpr std::size_t distance = 2048;
        constexpr std::size_t cacheLine = 64;
        if (size_ + distance + count <= memory_.get_deleter().capacity)
            for (std::size_t offset = 0; offset < count; offset += cacheLine)
                __builtin_prefetch(data() + size_ + distance + offset, 1);
    }

    /// Keeps the memory.
    void clear() { size_ = 0; }

private:
    struct Release {
        std::size_t capacity;
        void operator()(std::uint8_t* memory) const;
    };

    void grow(std::size_t least);
    void swap(LargeBuffer& other) noexcept {
        memory_.swap(other.memory_);
        std::swap(size_, other.size_);
    }

    std::unique_ptr<std::uint8_t, Release> memory_{nullptr, Release{0}};
    std::size_t size_ = 0;
};

} // namespace sigmill
