// Runs checks in child processes, and turns however they end into a result.
#pragma once

#include "probe/check/check.h"
#include "probe/check/plan.h"
#include "probe/listing.h"

#include <atomic>
#include <future>
#include <set>
#include <thread>

namespace sigmill {

/// Runs a service of check_server.h, and returns whether the driver hung. `result` brings the name and the title.
/// Throws only Stopped.
bool checkInChild(CheckResult& result, const Prober& prober, const Probe& probe, const std::stop_token& stop);

/// Works through a plan on several children at once, because compiling takes most of the time and uses one core.
class ChildChecks {
public:
    /// The arguments must outlive it. Its destructor ends the children.
    ChildChecks(const Prober& prober, const ListedDevice& listed, const std::vector<PlannedCheck>& plan,
                std::uint64_t seed);
    ~ChildChecks();

    /// Waits for the result of `plan[index]`. Throws Stopped.
    CheckResult take(std::size_t index, const std::stop_token& stop);

private:
    void work();
    CheckResult run(const PlannedCheck& check);

    const Prober& prober_;
    const ListedDevice& listed_;
    const std::vector<PlannedCheck>& plan_;
    std::uint64_t seed_;
    std::vector<std::promise<CheckResult>> promises_;
    std::vector<std::future<CheckResult>> results_;
    std::atomic<std::size_t> next_ = 0;
    std::stop_source halt_;
    std::mutex hungMutex_;
    /// Each further check of these variants would take the whole time limit again.
    std::set<std::string> hung_;
    std::vector<std::jthread> workers_;
};

} // namespace sigmill
