#pragma once

#include "base/stopwatch.h"
#include "pipeline/chunk_state.h"
#include "pipeline/key_tally.h"

#include <atomic>
#include <set>

namespace sigmill::pipeline {

/// Sums up the released chunks. Thread-safe.
class JobStats {
public:
    explicit JobStats(std::optional<std::uint64_t> totalBytes = {}) {
        summary_.totalBytes = totalBytes;
        summary_.timeline.emplace_back();
    }
    /// The chunk's keys are left to `countKeys`, which need not be called in order.
    void add(const ChunkState& state);
    void countKeys(ChunkState& state);
    /// Moves one record that has been added from one reason to another.
    void changeReason(Reason from, Reason to);
    /// Notes how far the run has got, if that is due.
    void tick();
    void remark(Note note);
    /// Trouble with a device. A repeated warning is kept once.
    void warn(Note warning, bool wrongAnswer = false);
    Note lastWarning() const;

    /// From now on `credit` refuses the device's answers.
    void distrust(DeviceIndex device, const Agreement& disagreement = {});
    /// Adds the records and confirmations of `parts`, which are indexed by device, unless a distrusted device took
    /// part. Returns that one.
    std::optional<DeviceIndex> credit(std::span<const Contribution> parts);

    /// Fills in the time, the counts and the warnings, and the counts of the devices that `progress` lists.
    void describe(Progress& progress) const;
    std::uint64_t records() const { return records_; }
    /// `progress` lists the devices.
    Summary close(const Progress& progress, const InputReport& report);

private:
    KeyTally keys_;
    std::atomic<std::uint64_t> records_ = 0;

    mutable std::mutex mutex_;
    const Stopwatch clock_;
    Summary summary_;
    Observations observations_;
    /// Indexed by device.
    std::vector<Contribution> totals_;
    std::set<DeviceIndex> distrusted_;
    double milestoneSeconds_ = 0.01;
};

} // namespace sigmill::pipeline
