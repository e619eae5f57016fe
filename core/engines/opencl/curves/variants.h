#pragma once

#include "engines/engine.h"
#include "engines/opencl/runtime/variant.h"

namespace sigmill::opencl {

/// The plainest first. Each holds the table walk, the table-free path and the kernels that build tables.
std::span<const Variant> curveVariants();

/// One program.
std::vector<ProgramText> curvePrograms(const KernelConfig& config, Scheme scheme);

} // namespace sigmill::opencl
