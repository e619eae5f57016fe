#include "pipeline/device_scheduler.h"

#include "engines/simd/simd_engine.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sigmill::pipeline {

Assignment DeviceScheduler::assign(Shape shape, std::size_t attempts, std::size_t lookAhead) {
    std::vector<DeviceLoad> loads;
    std::unique_lock lock(set_.mutex_);
    set_.changed_.wait(lock, [&] { return set_.halted_ || gather(shape, loads); });
    if (set_.halted_)
        throw Stopped();
    const Slice slice = chooseSlice(loads, {attempts, cores_, lookAhead});
    JobDevice& device = set_.devices_[slice.device];
    ++device.calls;
    device.backlog += slice.attempts;
    lastShape_ = shape;
    set_.lastAssigned_ = set_.clock_.seconds();
    if (!slice.trial)
        device.lastChosen = set_.lastAssigned_;
    // The few records at a file's end may take another variant than the rest.
    device.largestCall = std::max(device.largestCall, slice.attempts);
    const bool notesVariant = slice.attempts >= device.largestCall / 8 &&
                              (std::has_single_bit(++device.callsMade) || device.callsMade % 64 == 0);
    return {slice, shape, *device.engine, device.placement, device.halt.get_token(), set_.lastAssigned_, notesVariant};
}

/// Lists the devices that are ready for a shape. False if it is better to wait.
bool DeviceScheduler::gather(Shape shape, std::vector<DeviceLoad>& loads) {
    loads.clear();
    bool namedMayTake = false;
    bool awaiting = false;
    for (JobDevice& device : set_.devices_) {
        if (device.request.standby || !device.mayTake(shape))
            continue;
        namedMayTake = namedMayTake || device.request.named;
        if (const auto ready = loadOf(device, shape))
            loads.push_back(*ready);
        else
            awaiting = awaiting || device.request.awaited;
    }
    // Devices that nobody named get ready in the background, which must not hold up the job.
    if (loads.empty() && !awaiting && !namedMayTake)
        if (const auto ready = loadOf(standbyFor(shape), shape))
            loads.push_back(*ready);
    return !awaiting && !loads.empty();
}

JobDevice& DeviceScheduler::standbyFor(Shape shape) {
    for (const JobDevice& device : set_.devices_)
        if (device.request.named && !device.dropped())
            set_.stats_.warn(Note(PHRASE("core", "%1 cannot take some of the keys, so the CPU verified their records."),
                                  device.share.id));
    if (shape.sizeClass != 0 && simdDevice().usable())
        if (JobDevice& simd = set_.addLocked({.id = simdId, .standby = true, .onlyIfQuicker = true});
            simd.mayTake(shape))
            return simd;
    JobDevice& last = set_.addLocked({.id = openSslId, .name = "OpenSSL", .standby = true});
    if (last.dropped())
        throw Error(withCause(Note(PHRASE("core", "No engine is left.")), set_.stats_.lastWarning()));
    return last;
}

/// None if the device is not ready for the shape, which its thread is then asked to prepare.
std::optional<DeviceLoad> DeviceScheduler::loadOf(JobDevice& device, Shape shape) {
    if (!device.engine)
        return std::nullopt;
    const auto [entry, isNew] = device.rates.try_emplace(shape);
    if (isNew)
        set_.changed_.notify_all();
    const RateEstimate& estimate = entry->second;
    if (!estimate.batchHint)
        return std::nullopt;
    return DeviceLoad{.device = device.index,
                      .placement = device.placement,
                      .named = device.request.named,
                      .batchHint = *estimate.batchHint,
                      .rate = estimate.seconds > 0 ? estimate.attempts / estimate.seconds : 0,
                      .calls = device.calls,
                      .backlog = device.backlog,
                      .load = device.busySeconds / std::max(set_.clock_.seconds() - device.firstReady, 1e-9)};
}

void DeviceScheduler::finish(const Assignment& assignment, const Work& work, double threadSeconds,
                             const std::exception_ptr& failure) {
    std::string variant = assignment.notesVariant && !failure ? assignment.engine.variant(work) : std::string();
    const std::scoped_lock lock(set_.mutex_);
    JobDevice& device = set_.devices_[assignment.slice.device];
    --device.calls;
    device.backlog -= assignment.slice.attempts;
    if (failure)
        return set_.drop(device, failure);
    set_.collectIncidents(device);
    if (assignment.notesVariant)
        device.share.variant = std::move(variant);

    // Calls to a device overlap, and the time that they share counts once.
    const double now = set_.clock_.seconds();
    const double busy = device.placement == Placement::Inline ? threadSeconds / cores_
                                                              : now - std::max(assignment.start, device.lastAnswer);
    device.lastAnswer = now;
    RateEstimate& estimate = device.rates[assignment.shape];
    if (!std::exchange(estimate.warm, true) && device.placement == Placement::Accelerator)
        return;
    device.busySeconds += busy;
    constexpr double fading = 0.8;
    estimate.attempts = estimate.attempts * fading + static_cast<double>(assignment.slice.attempts);
    estimate.seconds = estimate.seconds * fading + busy;
}

Needs DeviceScheduler::needs() const {
    constexpr std::size_t usualRecords = 1024;
    Needs needs;
    const std::scoped_lock lock(set_.mutex_);
    for (const JobDevice& device : set_.devices_) {
        unsigned calls = 0;
        for (const auto& [shape, estimate] : device.rates) {
            if (!estimate.batchHint || device.dropped())
                continue;
            calls = std::max(calls, estimate.batchHint->calls);
            if (shape == lastShape_)
                needs.records = std::max(needs.records, estimate.batchHint->attempts);
        }
        // Much of a call is the copying that its own thread does, so half a spare thread a core fills the waits.
        if (device.placement != Placement::Inline)
            needs.waitingThreads += std::max(std::min(calls, (cores_ + 1) / 2), calls - std::min(calls, cores_));
        needs.accelerated = needs.accelerated || (calls > 0 && device.placement == Placement::Accelerator);
    }
    if (needs.records == 0)
        needs.records = usualRecords;
    return needs;
}

} // namespace sigmill::pipeline
