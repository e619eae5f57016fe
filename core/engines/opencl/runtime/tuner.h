#pragma once

#include "engines/opencl/runtime/family.h"

namespace sigmill::opencl {

/// Picks the fastest variants and work-groups by measuring, or by what was measured before under this driver.
/// A variant that gives a wrong answer is barred, and any failure is reported to the driver's incidents. Throws the
/// last failure if no variant is left, or if the `forced` one, which may be null, fails.
Choice chooseKernels(Launcher& launcher, const KernelFamily& family, FamilyRunner& runner, Shape shape,
                     const Variant* forced, const std::stop_token& stop);

} // namespace sigmill::opencl
