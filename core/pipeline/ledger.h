#pragma once

#include "pipeline/key_tally.h"
#include "pipeline/parcel.h"
#include "pipeline/stopwatch.h"

#include <atomic>

namespace sigmill::pipeline {

/// Sums up the released chunks. Thread-safe.
class Ledger {
public:
    void start(std::optional<std::uint64_t> totalBytes);
    /// The parcel's keys are left to `countKeys`, which need not be called in order.
    void add(const Parcel& parcel);
    void countKeys(Parcel& parcel);
    /// Notes how far the run has got, if that is due.
    void tick();
    void remark(Note note);

    /// Fills in the time, the counts and the bytes.
    void describe(Progress& progress) const;
    std::uint64_t records() const { return records_; }
    /// Stops the clock. The summary lacks what the crew knows.
    Summary close(const InputReport& report);

private:
    KeyTally keys_;
    std::atomic<std::uint64_t> records_ = 0;

    mutable std::mutex mutex_;
    /// Only while the job runs.
    std::optional<Stopwatch> clock_;
    Summary summary_;
    Observations observations_;
    double milestoneSeconds_ = 0.01;
};

} // namespace sigmill::pipeline
