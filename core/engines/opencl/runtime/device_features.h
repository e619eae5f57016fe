#pragma once

#include "engines/opencl/runtime/variant.h"

namespace sigmill {
class Driver;
}

namespace sigmill::opencl {

/// Finds out by compiling. It belongs on a DriverThread.
Features probeFeatures(Driver& driver);

} // namespace sigmill::opencl
