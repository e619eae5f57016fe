#pragma once

#include "output/summary.h"
#include "probe/catalog.h"

#include <functional>

namespace sigmill {

enum class CrossCheck : std::uint8_t { Auto, All, Off };

inline constexpr std::array<std::string_view, 3> crossCheckNames{"auto", "all", "off"};
std::optional<CrossCheck> parseCrossCheck(std::string_view text);

/// Takes a job's verdicts. Whatever it throws ends the job, and comes out of `Job::run`.
struct Consumer {
    /// Appends what it wants of some of a chunk's records. It is called on many threads at once, and again if a verdict
    /// changes before release.
    std::function<void(const Chunk&, std::span<const Record>, std::string&)> extract;
    /// Gets those bytes in input order, one call at a time.
    std::function<void(std::string_view)> take;
};

/// A consumer of the records' reasons alone.
Consumer reasonsInto(std::function<void(std::span<const Reason>)> take);

class SpareChunks;

struct JobOptions {
    /// Device ids, "all" or "auto". None means "auto".
    std::vector<std::string> devices;
    /// Named devices start together, once all are ready. Without this, each starts as soon as it can.
    bool waitForDevices = true;
    /// Forces a kernel variant on the engines that it is meant for: `simd`, or the OpenCL devices.
    std::string variant;
    CrossCheck crossCheck = CrossCheck::Auto;
    /// Diagnose the first invalid records. The input needs `ReadOptions::keepEvidence`.
    bool explain = false;
    /// The other keys that a diagnosis may try.
    std::shared_ptr<const KeySet> keys;
    /// 0 for all that this process may use.
    unsigned cores = 0;
    std::vector<Consumer> consumers;
    /// Called about a hundred times a second, on the thread that runs the job, and once more at its end.
    std::function<void(const Progress&)> watch;
    /// For jobs in a row. May be null.
    std::shared_ptr<SpareChunks> spareChunks;
};

/// Where a job's engines come from: the two calls of a Catalog.
struct EngineSource {
    std::function<DeviceList(std::stop_token)> list;
    std::function<std::shared_ptr<Engine>(const std::string& id, const std::string& variant, std::stop_token)> open;
};

/// Verifies every record of an input. It returns at the end of that, or soon after `stop` with `interrupted` set. A
/// device that fails only warns, and other engines take its work. Throws UsageError for an unknown device or variant.
Summary runJob(Input& input, const EngineSource& engines, const JobOptions& options = {},
               const std::stop_token& stop = {});

} // namespace sigmill
