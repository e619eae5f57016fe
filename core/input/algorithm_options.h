// How --scheme, --hash, --mgf1 and --salt complete and bind the algorithm that a record names.
#pragma once

#include "base/note.h"
#include "crypto/algorithm.h"

namespace sigmill {

/// What the record names, else what the options name, else `fallback`. Parts that the scheme does not use stay at
/// their defaults, so that engines see few distinct algorithms.
Algorithm resolveAlgorithm(const AlgorithmChoice& named, const AlgorithmChoice& options,
                           const Algorithm& fallback = {});

/// Empty if the options allow the algorithm. The salt depends on the key, and is not checked here.
Note conflictWithOptions(const Algorithm& algorithm, const AlgorithmChoice& bound);

} // namespace sigmill
