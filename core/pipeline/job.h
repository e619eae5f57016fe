#pragma once

#include "output/summary.h"
#include "probe/catalog.h"

#include <functional>

namespace sigmill {

enum class CrossCheck : std::uint8_t { Auto, All, Off };

/// Takes "auto", "all" or "off".
std::optional<CrossCheck> parseCrossCheck(std::string_view text);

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
};

/// Gets every finished chunk in input order, one at a time, on one of the job's threads. The chunk is reused after
/// the call. An exception ends the job and comes out of `Job::run`.
using Sink = std::function<void(const Chunk&)>;

/// A sink for a job that goes faster than one thread can format its verdicts.
struct TextSink {
    /// Appends a chunk's text. It is called on many threads at once, and again if a verdict changes before release.
    std::function<void(const Chunk&, std::string&)> format;
    /// Gets the texts in input order, one at a time.
    std::function<void(std::string_view)> write;
};

/// Where a job's engines come from: the two calls of a Catalog.
struct EngineSource {
    std::function<DeviceList(std::stop_token)> list;
    std::function<std::shared_ptr<Engine>(const std::string& id, const std::string& variant, std::stop_token)> open;
};

/// Verifies every record of an input. The input and the catalog must outlive it.
class Job {
public:
    Job(Input& input, Catalog& catalog, JobOptions options = {});
    Job(Input& input, EngineSource engines, JobOptions options = {});
    ~Job();

    /// Call it once. It returns at the end of the input, or soon after `stop` with `interrupted` set. A device that
    /// fails only warns, and other engines take its work. Throws UsageError for an unknown device or variant.
    Summary run(const Sink& sink = {}, const std::stop_token& stop = {});
    Summary runInto(const TextSink& sink, const std::stop_token& stop = {});

    /// Cheap, and safe from any thread at any time.
    Progress progress() const;

private:
    class Run;
    std::unique_ptr<Run> run_;
};

} // namespace sigmill
