#pragma once

#include "engines/engine.h"
#include "engines/simd/lane_variants.h"

namespace sigmill {

/// Times both on the calling thread, for a few milliseconds, on signatures under a key that recurs.
bool lanesTrailOpenSsl(const LaneVariant& variant, Shape shape, const std::stop_token& stop);

} // namespace sigmill
