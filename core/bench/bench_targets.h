#pragma once

#include "probe/catalog.h"

namespace sigmill {

/// A device under one kernel variant.
struct BenchTarget {
    Device device;
    /// Empty leaves the choice to the engine.
    std::string variant;
    /// Null if the device could not be opened, and `device.problem` says why.
    std::shared_ptr<Engine> engine;
};

/// Takes the lists of a BenchPlan. Throws Error for an unknown device, and for a variant that none of them has.
std::vector<BenchTarget> openBenchTargets(Catalog& catalog, const std::vector<std::string>& ids,
                                          const std::vector<std::string>& variants, const std::stop_token& stop);

} // namespace sigmill
