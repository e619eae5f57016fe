#pragma once

#include "engines/opencl/runtime/family.h"

namespace sigmill::opencl {

/// ECDSA on P-256 and P-384, and Ed25519.
const KernelFamily& curveKernels();

/// The plainest first. Each holds the table walk, the table-free path and the kernels that build tables.
std::span<const Variant> curveVariants();

/// One program.
std::vector<ProgramText> curvePrograms(const KernelConfig& config, Scheme scheme);

} // namespace sigmill::opencl
