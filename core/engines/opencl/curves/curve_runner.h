#pragma once

#include "engines/opencl/runtime/family.h"

namespace sigmill::opencl {

/// ECDSA on P-256 and P-384, and Ed25519.
const KernelFamily& curveKernels();

} // namespace sigmill::opencl
