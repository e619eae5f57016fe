// Runs checks in child processes, and turns however they end into a result. Every request starts with a ListedDevice.
#pragma once

#include "probe/check/check.h"
#include "probe/check/plan.h"
#include "probe/listing.h"

namespace sigmill {

/// Takes a seed, and replies with the plan.
extern const Service planService;

/// Takes a seed and a check's name, and replies with a status, a detail and a reproducer. That is sent before the
/// driver sees any of it, and again once a wrong answer has been narrowed down.
extern const Service checkService;

/// Takes a reproducer's folder, and replies as `checkService` does.
extern const Service replayService;

/// Runs one of these, and returns whether the driver hung. `result` brings the name and the title.
/// Throws only Stopped.
bool checkInChild(CheckResult& result, const Prober& prober, const Probe& probe, const std::stop_token& stop);

/// Works through a plan on several children at once, because compiling takes most of the time and uses one core.
/// The callbacks run in the plan's order, on the calling thread. Throws Stopped.
void checkInChildren(const Prober& prober, const ListedDevice& listed, const std::vector<PlannedCheck>& plan,
                     std::uint64_t seed, const std::function<void(const PlannedCheck&)>& onStart,
                     const std::function<void(const PlannedCheck&, CheckResult)>& onResult,
                     const std::stop_token& stop);

} // namespace sigmill
