#pragma once

#include "engines/opencl/runtime/family.h"

namespace sigmill::opencl {

const KernelFamily& kernelFamily(Family family);

/// The variants of all families.
std::vector<const Variant*> kernelVariants();

/// Throws UsageError for an unknown name.
const Variant& kernelVariant(std::string_view name);

} // namespace sigmill::opencl
