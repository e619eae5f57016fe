#pragma once

#include "pipeline/job.h"
#include "pipeline/member.h"
#include "pipeline/parcel.h"
#include "pipeline/stopwatch.h"

#include <condition_variable>
#include <deque>
#include <mutex>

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

/// What the devices need to run at full speed.
struct Needs {
    /// Records in a chunk.
    std::size_t records = 0;
    /// Threads that do nothing but wait for a device.
    unsigned waitingThreads = 0;
    bool accelerated = false;
};

/// The devices of one job: it opens them, shares the work out, and drops those that fail. Thread-safe.
class Crew {
public:
    /// `abort` is called with what ends the job, such as the Error for an unknown device.
    Crew(EngineSource engines, unsigned cores, std::function<void(std::exception_ptr)> abort);
    ~Crew() { disband(); }

    /// Returns at once. A device that is already there stays as it is.
    DeviceIndex enrol(Enrolment enrolment);
    std::optional<DeviceIndex> find(std::string_view id) const;
    /// The device that OpenSSL's own verdicts are counted under.
    DeviceIndex reference() { return enrol({.id = "openssl", .name = "OpenSSL", .standby = true}); }
    /// Waits until the awaited devices are open. Like `assign`, it throws Stopped once the crew is halted.
    void awaitOpening();
    /// Waits until some device is ready for the shape. Each assignment ends in `finish`.
    Assignment assign(Shape shape, std::size_t attempts, std::size_t lookAhead);
    /// `threadSeconds` is the time that the calling thread computed for. With a `failure`, the device is dropped.
    void finish(const Assignment& assignment, const Work& work, double threadSeconds,
                const std::exception_ptr& failure);

    /// Drops a device that OpenSSL contradicts.
    void convict(DeviceIndex device, const Agreement& disagreement);
    /// Adds the records and confirmations of `shares`, which are indexed by device, unless a device that took part
    /// has given a wrong answer. Returns that one.
    std::optional<DeviceIndex> credit(std::span<const Contribution> shares);
    void warn(Note warning);

    Needs needs() const;
    /// Fills in the devices, the agreement and the warnings.
    void describe(Progress& progress) const;

    /// Ends every call and wait.
    void halt();
    /// Halts, waits for its threads, and says what rests on the devices that were wrong.
    void disband();

private:
    std::optional<DeviceIndex> findLocked(std::string_view id) const;
    DeviceIndex enrolLocked(Enrolment enrolment);
    void keep(Member& member);
    void open(Member& member);
    void drop(Member& member, const std::exception_ptr& failure);
    void collectIncidents(Member& member);
    void warnLocked(Note warning);
    bool gather(Shape shape, std::vector<Contender>& contenders);
    DeviceIndex standbyFor(Shape shape);
    std::optional<Contender> contender(DeviceIndex device, Shape shape);

    const EngineSource engines_;
    const unsigned cores_;
    const std::function<void(std::exception_ptr)> abort_;
    const Stopwatch clock_;

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Member> members_;
    std::vector<Note> warnings_;
    Shape lastShape_;
    double lastAssigned_ = 0;
    bool wrongAnswer_ = false;
    bool halted_ = false;
};

} // namespace sigmill::pipeline
