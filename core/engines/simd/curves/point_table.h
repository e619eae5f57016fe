#pragma once

#include "engines/simd/curves/lane_curve.h"
#include "system/large_buffer.h"

#include <memory>

namespace sigmill {

/// Memory of no particular value that starts on a cache line.
class AlignedMemory {
public:
    explicit AlignedMemory(std::size_t size);
    AlignedMemory(const AlignedMemory&) = delete;
    AlignedMemory& operator=(const AlignedMemory&) = delete;

    /// What `size` bytes really take, since large sizes lie in huge pages.
    static std::size_t footprint(std::size_t size);

    std::uint64_t* words() const { return words_; }

private:
    struct alignas(64) Line {
        std::uint64_t words[8];
    };

    std::unique_ptr<Line[]> small_;
    LargeBuffer large_;
    std::uint64_t* words_;
};

/// The multiples of one point.
class PointTable {
public:
    static std::size_t size(const LaneCurve& curve, unsigned window) {
        return (curve.scalarBits / window + 1) * (curve.entryWords << (window - 1)) * sizeof(std::uint64_t);
    }

    PointTable(const LaneCurve& curve, const LanePoint& point, unsigned window, const AlignedMemory& scratch)
        : window_(window), memory_(size(curve, window)) {
        curve.makeTable(point, window, memory_.words(), scratch.words());
    }

    unsigned window() const { return window_; }
    const std::uint64_t* words() const { return memory_.words(); }

private:
    unsigned window_;
    AlignedMemory memory_;
};

} // namespace sigmill
