#pragma once

#include "engines/opencl/opencl_engine.h"
#include "engines/opencl/runtime/launcher.h"

namespace sigmill::opencl {

/// The kernels that an engine uses for one shape. All have passed their self-test in this process.
struct Choice {
    /// Takes any key.
    Kernels general;
    /// For keys with many attempts, where a variant with tables is faster or forced.
    std::optional<Kernels> tabled;
};

/// Picks the fastest variants and work-groups by measuring, or by what was measured before under this driver.
/// A variant that gives a wrong answer is barred, and any failure is reported to the driver's incidents. Throws the
/// last failure if no variant is left, or if the forced one fails.
Choice chooseKernels(Launcher& launcher, Driver& driver, const OpenClOptions& options, Shape shape,
                     const std::stop_token& stop);

} // namespace sigmill::opencl
