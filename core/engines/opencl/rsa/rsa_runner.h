#pragma once

#include "engines/opencl/runtime/family.h"

namespace sigmill::opencl {

const KernelFamily& rsaKernels();

} // namespace sigmill::opencl
