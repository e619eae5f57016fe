#pragma once

#include "bench/benchmark.h"

namespace sigmill {

/// The user's files with their keys loaded, and with no outputs. Throws Error for a pipe, and Stopped.
RunSpec preparedForTiming(const RunSpec& files, const std::stop_token& stop);

/// It names its files so many times.
RunSpec repeated(const RunSpec& once, std::size_t passes);

/// What `BenchResult::input` calls these files.
std::string inputTitle(const std::vector<std::filesystem::path>& paths);

/// Times the steady part of a job that reads the plan's `files` again and again, on each of its devices. Nobody knows
/// the right verdicts, so the default cross-check runs, and every job must count the same verdicts as the first.
std::vector<BenchResult> benchInput(Catalog& catalog, const BenchPlan& plan, const BenchObserver& observer,
                                    const std::stop_token& stop);

} // namespace sigmill
