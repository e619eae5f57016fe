#pragma once

#include "bench/pool.h"
#include "formats/input.h"

namespace sigmill {

/// A pool that is signed in a fraction of a second, with a few bad signatures.
inline constexpr PoolSpec demoPool{.size = 4000, .keyCount = 4, .invalid = 0.001};

/// An input that repeats `pool` for `count` records, or without end. A record's id and line are its number, counted
/// from 1. `totalBytes` counts records. Invalid records carry their evidence, so they can be diagnosed.
std::unique_ptr<Input> repeatPool(std::shared_ptr<const Pool> pool, std::optional<std::uint64_t> count);

} // namespace sigmill
