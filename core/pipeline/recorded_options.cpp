#include "pipeline/recorded_options.h"

namespace sigmill {

RunOptions recordedOptions(const ReadOptions& reading, const JobOptions& job) {
    RunOptions options = runOptionsOf(reading);
    for (const std::string& device : job.devices)
        options.push_back({"device", device});
    if (!job.variant.empty())
        options.push_back({"variant", job.variant});
    if (job.cores > 0)
        options.push_back({"threads", std::to_string(job.cores)});
    if (job.crossCheck != CrossCheck::Auto)
        options.push_back({"cross-check", job.crossCheck == CrossCheck::All ? "all" : "off"});
    if (job.explain)
        options.push_back({"explain", {}});
    return options;
}

} // namespace sigmill
