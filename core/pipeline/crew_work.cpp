// How devices share a job. crew.cpp has how they join and leave it.
#include "base/cause.h"
#include "engines/simd/simd_engine.h"
#include "pipeline/crew.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sigmill::pipeline {

Assignment Crew::assign(Shape shape, std::size_t attempts, std::size_t lookAhead) {
    std::vector<Contender> contenders;
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return halted_ || gather(shape, contenders); });
    if (halted_)
        throw Stopped();
    const Slice slice = chooseSlice(contenders, {attempts, cores_, lookAhead});
    Member& member = members_[slice.device];
    ++member.calls;
    member.backlog += slice.attempts;
    lastShape_ = shape;
    lastAssigned_ = clock_.seconds();
    if (!slice.trial)
        member.lastChosen = lastAssigned_;
    const bool notesVariant = std::has_single_bit(++member.callsMade) || member.callsMade % 64 == 0;
    return {slice, shape, *member.engine, member.placement, member.halt.get_token(), lastAssigned_, notesVariant};
}

/// Lists the devices that are ready for a shape. False if it is better to wait.
bool Crew::gather(Shape shape, std::vector<Contender>& contenders) {
    contenders.clear();
    bool namedMayTake = false;
    bool awaiting = false;
    for (DeviceIndex device = 0; device < static_cast<DeviceIndex>(members_.size()); ++device) {
        const Member& member = members_[device];
        if (member.enrolment.standby || !member.mayTake(shape))
            continue;
        namedMayTake = namedMayTake || member.enrolment.named;
        if (const auto ready = contender(device, shape))
            contenders.push_back(*ready);
        else
            awaiting = awaiting || member.enrolment.awaited;
    }
    // Devices that nobody named get ready in the background, which must not hold up the job.
    if (contenders.empty() && !awaiting && !namedMayTake)
        if (const auto ready = contender(standbyFor(shape), shape))
            contenders.push_back(*ready);
    return !awaiting && !contenders.empty();
}

DeviceIndex Crew::standbyFor(Shape shape) {
    for (const Member& member : members_)
        if (member.enrolment.named && !member.dropped())
            warnLocked(Note(PHRASE("core", "%1 cannot take some of the keys, so the CPU verified their records."),
                            member.share.id));
    if (shape.sizeClass != 0 && simdDevice().usable())
        if (const DeviceIndex simd = enrolLocked({.id = "simd", .standby = true}); members_[simd].mayTake(shape))
            return simd;
    const DeviceIndex last = enrolLocked({.id = "openssl", .name = "OpenSSL", .standby = true});
    if (members_[last].dropped())
        throw Error(withCause(Note(PHRASE("core", "No engine is left.")), warnings_.back()));
    return last;
}

/// None if the device is not ready for the shape, which its keeper is then asked to prepare.
std::optional<Contender> Crew::contender(DeviceIndex device, Shape shape) {
    Member& member = members_[device];
    if (!member.engine)
        return std::nullopt;
    const auto [entry, isNew] = member.paces.try_emplace(shape);
    if (isNew)
        changed_.notify_all();
    const Pace& pace = entry->second;
    if (!pace.appetite)
        return std::nullopt;
    return Contender{.device = device,
                     .placement = member.placement,
                     .named = member.enrolment.named,
                     .appetite = *pace.appetite,
                     .rate = pace.seconds > 0 ? pace.attempts / pace.seconds : 0,
                     .calls = member.calls,
                     .backlog = member.backlog,
                     .load = member.busySeconds / std::max(clock_.seconds() - member.firstReady, 1e-9)};
}

void Crew::finish(const Assignment& assignment, const Work& work, double threadSeconds,
                  const std::exception_ptr& failure) {
    std::string variant = assignment.notesVariant && !failure ? assignment.engine.variant(work) : std::string();
    const std::scoped_lock lock(mutex_);
    Member& member = members_[assignment.slice.device];
    --member.calls;
    member.backlog -= assignment.slice.attempts;
    if (failure)
        return drop(member, failure);
    collectIncidents(member);
    if (assignment.notesVariant)
        member.share.variant = std::move(variant);

    // Calls to a device overlap, and the time that they share counts once.
    const double now = clock_.seconds();
    const double busy = member.placement == Placement::Inline ? threadSeconds / cores_
                                                              : now - std::max(assignment.start, member.lastAnswer);
    member.lastAnswer = now;
    Pace& pace = member.paces[assignment.shape];
    if (!std::exchange(pace.warm, true) && member.placement == Placement::Accelerator)
        return;
    member.busySeconds += busy;
    constexpr double fading = 0.8;
    pace.attempts = pace.attempts * fading + static_cast<double>(assignment.slice.attempts);
    pace.seconds = pace.seconds * fading + busy;
}

std::optional<DeviceIndex> Crew::credit(std::span<const Contribution> shares) {
    const std::scoped_lock lock(mutex_);
    for (DeviceIndex device = 0; device < static_cast<DeviceIndex>(shares.size()); ++device)
        if (shares[device].tookPart && members_[device].share.state == DeviceState::Wrong)
            return device;
    for (DeviceIndex device = 0; device < static_cast<DeviceIndex>(shares.size()); ++device) {
        members_[device].share.records += shares[device].records;
        members_[device].share.agreement += shares[device].agreement;
    }
    return std::nullopt;
}

Needs Crew::needs() const {
    constexpr std::size_t usualRecords = 1024;
    Needs needs;
    const std::scoped_lock lock(mutex_);
    for (const Member& member : members_) {
        unsigned calls = 0;
        for (const auto& [shape, pace] : member.paces) {
            if (!pace.appetite || member.dropped())
                continue;
            calls = std::max(calls, pace.appetite->calls);
            if (shape == lastShape_)
                needs.records = std::max(needs.records, pace.appetite->attempts);
        }
        // Much of a call is the copying that its own thread does, so half a spare thread a core fills the waits.
        if (member.placement != Placement::Inline)
            needs.waitingThreads += std::max(std::min(calls, (cores_ + 1) / 2), calls - std::min(calls, cores_));
        needs.accelerated = needs.accelerated || (calls > 0 && member.placement == Placement::Accelerator);
    }
    if (needs.records == 0)
        needs.records = usualRecords;
    return needs;
}

} // namespace sigmill::pipeline
