// An experiment as a folder of text files, and back.
#pragma once

#include "probe/check/check.h"
#include "probe/check/experiment.h"

namespace sigmill {

/// The files that `readExperiment` needs, and `actual.hex` unless `actual` is empty.
Reproducer describeExperiment(const Experiment& experiment, const Words& actual);

/// Adds the page for the person who gets the reproducer: the device, the failure, and what the files mean.
void addReadme(CheckResult& result, const Device& device, std::uint64_t seed);

/// The reproducers directly under `folder`, by name, or else `folder` itself.
std::vector<std::filesystem::path> reproducersIn(const std::filesystem::path& folder);

/// Throws Error.
Experiment readExperiment(const std::filesystem::path& folder);

} // namespace sigmill
