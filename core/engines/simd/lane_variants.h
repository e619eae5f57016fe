#pragma once

#include "engines/simd/lane_power.h"

#include <string>
#include <vector>

namespace sigmill {

struct LaneVariant {
    std::string name;
    std::string title;
    const LaneArithmetic& arithmetic;
};

/// Those that this CPU runs, the fastest first.
std::vector<LaneVariant> runnableLaneVariants();

} // namespace sigmill
