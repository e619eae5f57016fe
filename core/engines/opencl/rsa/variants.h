#pragma once

#include "engines/engine.h"
#include "engines/opencl/runtime/variant.h"

namespace sigmill::opencl {

std::span<const Variant> rsaVariants();

/// The variant's arithmetic, then the scheme's padding, which all variants share. A variant that needs tables also gets
/// the padding of `raw`, with which they are tried.
std::vector<ProgramText> rsaPrograms(const KernelConfig& config, Scheme scheme);

/// The first two of those as one, for a reproducer.
ProgramText standaloneRsaProgram(const KernelConfig& config, Scheme scheme);

} // namespace sigmill::opencl
