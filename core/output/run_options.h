// A run's options under the names that `sigmill verify` has for them.
#pragma once

#include "input/input.h"

namespace sigmill {

struct RunOption {
    /// Without its dashes.
    std::string name;
    /// Empty for a flag.
    std::string value;
};
using RunOptions = std::vector<RunOption>;

/// Those that differ from the defaults and bear on a verdict.
RunOptions runOptionsOf(const ReadOptions& reading);
/// The way back, without the keys. It passes over the options of a job.
ReadOptions readOptionsOf(const RunOptions& options);

/// "--hash sha1 --strict".
std::string optionsText(const RunOptions& options);

} // namespace sigmill
