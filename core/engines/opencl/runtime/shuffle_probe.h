// Which sub-group shuffles a device really has. A driver may name an extension that its compiler lacks, or have
// sub-groups too small for a number's lanes.
#pragma once

#include "engines/opencl/runtime/driver.h"

namespace sigmill::opencl {

/// Stands for the probe where a variant's name would: in a trial build, and in a bar after one that crashed.
inline constexpr const char* shuffleProbeName = "shuffle-probe";

/// What a program that uses kernels/common/shuffle.cl is built with, for one `Shuffle` or for 0.
std::string shuffleOptions(unsigned shuffle);

// These call into the driver.

/// Whether `workingShuffles` would compile.
bool needsShuffleProbe(const Driver& driver);
/// A set of `Shuffle`s. The cache keeps it.
unsigned workingShuffles(Driver& driver);

} // namespace sigmill::opencl
