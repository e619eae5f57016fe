#pragma once

#include "engines/engine.h"

namespace sigmill {

/// The places in `work.attempts`, ordered by exponent and then by key, so that what either needs is set up once.
std::vector<std::uint32_t> placesByKey(const Work& work);

} // namespace sigmill
