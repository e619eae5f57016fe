#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <vector>

namespace sigmill {

/// A sequence whose elements never move, so that any threads may read below `size()` without a lock while one appends.
template <typename Element>
class AppendOnly {
public:
    explicit AppendOnly(std::size_t capacity) : blocks_(capacity / blockSize + 1) {}

    std::size_t size() const { return size_.load(std::memory_order_acquire); }
    Element& operator[](std::size_t index) const { return (*blocks_[index / blockSize])[index % blockSize]; }

    /// Readers see the element once `fill` has returned. Throws std::out_of_range past the capacity.
    void append(const auto& fill) {
        const std::size_t index = size_.load(std::memory_order_relaxed);
        if (index % blockSize == 0)
            blocks_.at(index / blockSize) = std::make_unique<Block>();
        fill((*this)[index]);
        size_.store(index + 1, std::memory_order_release);
    }

private:
    static constexpr std::size_t blockSize = 4096;
    using Block = std::array<Element, blockSize>;

    std::vector<std::unique_ptr<Block>> blocks_;
    std::atomic<std::size_t> size_ = 0;
};

} // namespace sigmill
