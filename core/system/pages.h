#pragma once

#include <cstdint>
#include <memory>

namespace sigmill {

/// Whole pages of no particular value, which never move, so that a device can pin them. From a megabyte on they are
/// huge ones, without which page faults and TLB misses cost a virtual machine more than the copying.
class Pages {
public:
    static constexpr std::size_t pageSize = 4096;
    static constexpr std::size_t mostOnHeap = std::size_t{1} << 20;

    Pages() = default;
    explicit Pages(std::size_t leastSize);

    /// What so many bytes really take.
    static std::size_t footprint(std::size_t size);

    template <typename Word = std::uint8_t>
    Word* data() const {
        return static_cast<Word*>(memory_.get());
    }
    std::size_t size() const { return memory_ ? memory_.get_deleter().size : 0; }

private:
    struct Release {
        std::size_t size;
        void operator()(void* memory) const;
    };

    std::unique_ptr<void, Release> memory_{nullptr, Release{0}};
};

} // namespace sigmill
