#pragma once

#include "engines/opencl/runtime/family.h"

namespace sigmill::opencl {

struct Timing {
    unsigned group = 0;
    double recordsPerSecond = 0;
};

/// Times the kernels with each work-group size that the device allows, and returns the best. The cache keeps it.
Timing measureTiming(Launcher& launcher, const KernelFamily& family, FamilyRunner& runner, Kernels kernels,
                     const std::stop_token& stop);

/// What this process or another has measured under this driver.
std::optional<Timing> recallTiming(const DeviceCache& cache, const KernelFamily& family, const KernelConfig& config,
                                   Scheme scheme);

} // namespace sigmill::opencl
