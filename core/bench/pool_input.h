#pragma once

#include "bench/pool.h"
#include "input/input.h"

namespace sigmill {

/// A pool that is signed in a fraction of a second, with a few bad signatures.
constexpr PoolSpec demoPool(KeyType keyType = KeyType::Rsa) {
    return {.size = 4000, .keyCount = 4, .invalid = 0.001, .keyType = keyType};
}

/// Replaces `chunk` with `count` records, from `first` on, of an endless repetition of `pool`. A record's id and line
/// are its number, counted from 1. Invalid records carry their evidence, so they can be diagnosed.
void readPool(const Pool& pool, std::uint64_t first, std::size_t count, Chunk& chunk);

/// An input of `count` such records, or one without end. Its `totalBytes` counts records.
std::unique_ptr<Input> repeatPool(std::shared_ptr<const Pool> pool, std::optional<std::uint64_t> count);

} // namespace sigmill
