#include "pipeline/sharing.h"

#include <algorithm>
#include <functional>

namespace sigmill::pipeline {
namespace {

/// How long a core computes before it looks whether an accelerator has room again.
constexpr double shortSliceSeconds = 0.005;
constexpr std::size_t fewestSliceAttempts = 64;
/// What a launch costs the host, however little is in it: the driver's calls, and the wait for its lock.
constexpr double launchSeconds = 0.0005;
/// The queue that keeps the quickest device from ever running dry.
constexpr double longestQueueSeconds = 0.02;
/// A device that loses every contest still works for this share of the time, in case it was misjudged.
constexpr double trialLoad = 0.005;
constexpr double namedTrialLoad = 0.02;

/// A full call, or all that is left if that is little more.
std::size_t fullSlice(const DeviceLoad& device, const Demand& demand) {
    const std::size_t full = std::max<std::size_t>(device.batchHint.attempts, 1);
    return demand.attempts <= full + full / 2 ? demand.attempts : full;
}

std::size_t shortSlice(const DeviceLoad& device, const Demand& demand) {
    if (device.placement != Placement::Inline)
        return fullSlice(device, demand);
    const auto attempts = static_cast<std::size_t>(device.rate / demand.cores * shortSliceSeconds);
    return std::min(std::max(attempts, fewestSliceAttempts), fullSlice(device, demand));
}

double secondsToFinish(const DeviceLoad& device, const Demand& demand) {
    return static_cast<double>(device.backlog + fullSlice(device, demand)) / device.rate;
}

/// The eligible contender of the least cost, or null.
template <typename Eligible, typename Cost>
const DeviceLoad* cheapest(std::span<const DeviceLoad> devices, Eligible eligible, Cost cost) {
    const DeviceLoad* best = nullptr;
    for (const DeviceLoad& device : devices)
        if (std::invoke(eligible, device) && (!best || std::invoke(cost, device) < std::invoke(cost, *best)))
            best = &device;
    return best;
}

std::optional<Slice> trialSlice(std::span<const DeviceLoad> devices, const Demand& demand) {
    const auto due = [](const DeviceLoad& one) {
        return one.calls == 0 && (one.rate == 0 || one.load < (one.named ? namedTrialLoad : trialLoad));
    };
    const DeviceLoad* next = cheapest(devices, due, &DeviceLoad::rate);
    if (!next)
        return std::nullopt;
    // Even the smallest job has something for each new device.
    const auto untried = std::ranges::count_if(devices, [&](const auto& one) { return due(one) && one.rate == 0; });
    const std::size_t share = demand.attempts / static_cast<std::size_t>(std::max<std::ptrdiff_t>(untried, 1));
    return Slice{next->device, std::clamp<std::size_t>(share, 1, shortSlice(*next, demand)), true};
}

} // namespace

Slice chooseSlice(std::span<const DeviceLoad> devices, const Demand& demand) {
    if (devices.size() == 1)
        return {devices.front().device, fullSlice(devices.front(), demand)};
    if (const auto trial = trialSlice(devices, demand))
        return *trial;

    const DeviceLoad& quickest = *std::ranges::max_element(devices, {}, &DeviceLoad::rate);
    const auto finish = [&](const DeviceLoad& one) { return secondsToFinish(one, demand); };
    const auto accelerator = [](const DeviceLoad& one) {
        return one.placement == Placement::Accelerator && one.rate > 0;
    };
    const auto beatsLaunch = [&](const DeviceLoad& one) {
        return one.placement == Placement::Inline &&
               static_cast<double>(demand.attempts) < one.rate / demand.cores * launchSeconds;
    };
    const auto slowness = [](const DeviceLoad& one) { return -one.rate; };
    if (const DeviceLoad* chosen = cheapest(devices, beatsLaunch, slowness);
        chosen && accelerator(quickest) && !quickest.named)
        return {chosen->device, fullSlice(*chosen, demand)};

    const auto hasRoom = [&](const DeviceLoad& one) {
        if (!accelerator(one))
            return false;
        if (&one == &quickest)
            return one.calls < one.batchHint.calls || finish(one) < longestQueueSeconds;
        // Verdicts leave in order, so a slow answer would stop the quickest device once it has used up the look-ahead.
        return one.calls < one.batchHint.calls &&
               finish(one) < static_cast<double>(demand.lookAhead) / quickest.rate / 2;
    };
    if (const DeviceLoad* chosen = cheapest(devices, hasRoom, finish))
        return {chosen->device, fullSlice(*chosen, demand)};

    const auto onCpu = [](const DeviceLoad& one) { return one.placement != Placement::Accelerator && one.rate > 0; };
    const auto namedOnCpu = [&](const DeviceLoad& one) { return onCpu(one) && one.named; };
    const DeviceLoad* chosen = cheapest(devices, namedOnCpu, &DeviceLoad::load);
    if (!chosen)
        chosen = cheapest(devices, onCpu, slowness);
    if (chosen)
        return {chosen->device, accelerator(quickest) ? shortSlice(*chosen, demand) : fullSlice(*chosen, demand)};

    chosen = cheapest(devices, accelerator, finish);
    if (!chosen)
        chosen = &*std::ranges::min_element(devices, {}, &DeviceLoad::calls);
    return {chosen->device, shortSlice(*chosen, demand)};
}

} // namespace sigmill::pipeline
