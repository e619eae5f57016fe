#pragma once

#include "bench/benchmark.h"

namespace sigmill {

/// A device under one kernel variant.
struct BenchTarget {
    Device device;
    /// Empty leaves the choice to the engine.
    std::string variant;
    /// Null if the device could not be opened, and `device.problem` says why.
    std::shared_ptr<Engine> engine;
};

/// Throws Error for an unknown device, and for a variant that none of them has.
std::vector<BenchTarget> openBenchTargets(Catalog& catalog, const BenchPlan& plan, const std::stop_token& stop);

/// Names the target and the present time in `result`, and has `measure` fill in the figures. That returns false if the
/// device does not take the work. A result that is not `ok` keeps no figure from the repeats before the fault.
void measureTarget(const BenchTarget& target, BenchResult& result, const std::function<bool()>& measure);

} // namespace sigmill
