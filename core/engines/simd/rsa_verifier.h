#pragma once

#include "engines/engine.h"
#include "engines/simd/rsa/lane_power.h"

namespace sigmill {

/// As Engine::verify, for work of an RSA shape.
void verifyRsaInLanes(const LaneArithmetic& arithmetic, const Work& work, ByteSpan accepted,
                      const std::stop_token& stop);

} // namespace sigmill
