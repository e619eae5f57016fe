// Runs jobs on test records, with devices that follow a script.
#pragma once

#include "bench/pool_input.h"
#include "pipeline/job.h"

#include <atomic>
#include <map>

namespace sigmill::test {

/// One call to a scripted device, after the right answers have been filled in.
struct Call {
    /// Counted from 0.
    unsigned number;
    const Work& work;
    ByteSpan accepted;
    std::stop_token stop;
};

struct Script {
    DeviceKind kind = DeviceKind::Gpu;
    BatchHint batchHint{256, 2};
    unsigned largestSizeClass = 8192;
    std::function<void(const std::stop_token&)> open;
    std::function<void(const std::stop_token&)> prepare;
    std::function<void(const Call&)> verify;
    std::vector<EngineIncident> incidents;
    bool takesText = false;
};

/// Blocks until the stop, and then throws Stopped.
[[noreturn]] void hangUntil(const std::stop_token& stop);

/// A few hundred records under short keys, a tenth of them invalid.
std::shared_ptr<const Pool> smallPool();

class Rig {
public:
    /// By id. `simd` and `openssl` are the real ones unless they are listed here.
    std::map<std::string, Script> devices;
    std::vector<Note> advice;
    JobOptions options{.cores = 3};
    std::shared_ptr<const Pool> pool = smallPool();
    /// Called by the consumer with the number of a chunk's records, once they have been checked.
    std::function<void(std::size_t)> onChunk;
    std::stop_source stop;

    /// Runs `count` records, or without end until `stop`.
    Summary run(std::optional<std::uint64_t> count);
    Summary run(Input& input);
    EngineSource engines();

    /// What the sink has seen.
    std::atomic<std::uint64_t> released = 0;
    std::uint64_t outOfOrder = 0;
    std::uint64_t wrongVerdicts = 0;
    std::atomic<unsigned> listings = 0;
};

/// An empty share for a device that took no part.
DeviceShare shareOf(const Progress& progress, std::string_view id);
std::uint64_t decidedRecords(const Progress& progress);
bool mentions(const std::vector<Note>& notes, std::string_view words);

} // namespace sigmill::test
