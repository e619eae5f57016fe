#pragma once

#include "pipeline/job.h"
#include "pipeline/job_device.h"
#include "pipeline/job_stats.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace sigmill::pipeline {

/// The devices of one job: it opens and prepares them, and drops those that fail. Thread-safe.
class DeviceSet {
public:
    /// `abort` is called with the UsageError for a device that was named and does not exist.
    DeviceSet(EngineSource engines, JobStats& stats, std::function<void(std::exception_ptr)> abort);
    ~DeviceSet() { join(); }

    /// Returns at once. A device that is already there stays as it is.
    DeviceIndex add(DeviceRequest request);
    std::optional<DeviceIndex> find(std::string_view id) const;
    /// The device that OpenSSL's own verdicts are counted under.
    DeviceIndex reference() { return add({.id = openSslId, .name = "OpenSSL", .standby = true}); }
    /// Waits until the awaited devices are open. Throws Stopped after `halt`.
    void awaitOpening();
    /// Drops a device that OpenSSL contradicts.
    void convict(DeviceIndex index, const Agreement& disagreement);
    /// Lists the devices, without their counts.
    void describe(Progress& progress) const;

    /// Ends every call and wait.
    void halt();
    /// Halts, and waits for its threads. If nothing halted it before, the summary names the devices that came too late.
    void join();

private:
    /// It works on the same devices under the same lock, so that none is dropped while it is being chosen.
    friend class DeviceScheduler;

    JobDevice& addLocked(DeviceRequest request);
    std::jthread startThread(JobDevice& device, void (DeviceSet::*task)(JobDevice&));
    void prepare(JobDevice& device);
    void improve(JobDevice& device);
    void remarkOnUnready();
    void drop(JobDevice& device, const std::exception_ptr& failure);
    void collectIncidents(JobDevice& device);

    const EngineSource engines_;
    JobStats& stats_;
    const std::function<void(std::exception_ptr)> abort_;
    const Stopwatch clock_;

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<JobDevice> devices_;
    double lastAssigned_ = 0;
    bool halted_ = false;
};

} // namespace sigmill::pipeline
