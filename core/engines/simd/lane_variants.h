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
};

/// Those that this CPU runs, the fastest first.
std::vector<LaneVariant> runnableLaneVariants();

} // namespace sigmill
