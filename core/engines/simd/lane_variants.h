#pragma once

#include "engines/simd/curves/lane_curve.h"
#include "engines/simd/rsa/lane_power.h"

#include <string>
#include <vector>

namespace sigmill {

struct LaneVariant {
    std::string name;
    std::string title;
    const LaneArithmetic& arithmetic;
    const LaneCurves& curves;
    /// It is not known to beat OpenSSL on every processor, so it is timed on this one.
    bool needsTiming = false;
};

/// Those that this CPU runs, the fastest first.
std::vector<LaneVariant> runnableLaneVariants();

} // namespace sigmill
