#pragma once

#include "output/run_options.h"
#include "pipeline/job.h"

namespace sigmill {

/// The options of reading and of the job that differ from the defaults, for a saved run and its report.
RunOptions recordedOptions(const ReadOptions& reading, const JobOptions& job);

} // namespace sigmill
