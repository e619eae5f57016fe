#pragma once

#include "engines/simd/curves/lane_curve.h"
#include "system/pages.h"

namespace sigmill {

/// The multiples of one point.
class PointTable {
public:
    static std::size_t size(const LaneCurve& curve, unsigned window) {
        return (curve.scalarBits / window + 1) * (curve.entryWords << (window - 1)) * sizeof(std::uint64_t);
    }

    PointTable(const LaneCurve& curve, const LanePoint& point, unsigned window, const Pages& scratch)
        : window_(window), memory_(size(curve, window)) {
        curve.makeTable(point, window, memory_.data<std::uint64_t>(), scratch.data<std::uint64_t>());
    }

    unsigned window() const { return window_; }
    const std::uint64_t* words() const { return memory_.data<std::uint64_t>(); }

private:
    unsigned window_;
    Pages memory_;
};

} // namespace sigmill
