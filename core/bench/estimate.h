// What a machine's results say beyond their own figures.
#pragma once

#include "bench/results.h"

namespace sigmill {

/// What takes most of the time from a file to the verdicts. `Reading` includes parsing and hashing.
enum class Pace : std::uint8_t { Unknown, Device, Reading };

/// For a result of the `file` stage.
Pace paceOf(const BenchResult& result, const BenchResults& machine);

struct Estimate {
    /// As if the device had been timed on those files, but with no repeats and no spread.
    BenchResult result;
    Pace pace = Pace::Unknown;
};

/// For the files that `own` was timed on, from a machine's results on realistic tokens. Each key is taken at the next
/// size that was measured, or scaled up from a smaller one, and the time to read a token is replaced by that for one of
/// these records. A device that lacks one of the kinds of key is left out.
std::vector<Estimate> estimatesFor(const BenchResult& own, const BenchResults& machine);

} // namespace sigmill
