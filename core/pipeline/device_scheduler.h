#pragma once

#include "pipeline/device_set.h"

namespace sigmill::pipeline {

/// A slice and the means to verify it.
struct Assignment {
    Slice slice;
    Shape shape;
    Engine& engine;
    Placement placement;
    std::stop_token halt;
    double start = 0;
    /// Asking the engine for its variant takes a pass over the work, so only some calls do.
    bool notesVariant = false;
};

/// Decides which of a job's devices gets each piece of work, and learns how fast they are. Thread-safe.
class DeviceScheduler {
public:
    DeviceScheduler(DeviceSet& set, unsigned cores) : set_(set), cores_(cores) {}

    /// Waits until some device is ready for the shape, or throws Stopped. Each assignment ends in `finish`.
    Assignment assign(Shape shape, std::size_t attempts, std::size_t lookAhead);
    /// `threadSeconds` is the time that the calling thread computed for. With a `failure`, the device is dropped.
    void finish(const Assignment& assignment, const Work& work, double threadSeconds,
                const std::exception_ptr& failure);
    Needs needs() const;

private:
    bool gather(Shape shape, std::vector<DeviceLoad>& loads);
    JobDevice& standbyFor(Shape shape);
    std::optional<DeviceLoad> loadOf(JobDevice& device, Shape shape);

    DeviceSet& set_;
    const unsigned cores_;
    Shape lastShape_;
};

} // namespace sigmill::pipeline
