#pragma once

#include "output/run_facts.h"

namespace sigmill {

/// Why two saved runs are not shares of one job, or nothing. Their devices, threads and cross-checks may differ.
Note whyNotSameJob(const RunFacts& one, const RunFacts& other);

/// The options that both runs had, and `one`'s where they differ only by a clock.
RunOptions commonOptions(const RunFacts& one, const RunFacts& other);

} // namespace sigmill
