#pragma once

#include "pipeline/conveyor.h"
#include "pipeline/cross_checker.h"
#include "pipeline/ledger.h"

namespace sigmill::pipeline {

/// What the workers of one job share.
struct Workshop {
    Input& input;
    const JobOptions& options;
    unsigned cores;
    Crew& crew;
    Conveyor& conveyor;
    Ledger& ledger;
    Reference& reference;
    const Sink& sink;
    const TextSink& textSink;
    std::stop_token stop;

    std::atomic<std::uint64_t> recordsRead = 0;
    /// Only the worker that is releasing touches this.
    std::size_t diagnosed = 0;
};

/// One thread of a job. It carries one chunk after another from the input to its release.
class Worker {
public:
    explicit Worker(Workshop& shop) : shop_(shop), checker_(shop.reference, shop.crew, shop.stop) {}

    /// Returns at the end of the input. Throws Stopped, and what the input or the sink throws.
    void run();

private:
    std::size_t dueInFull(const Parcel& parcel, std::uint64_t recordsBefore) const;
    void groupUndecided(const Parcel& parcel);
    void settle(Parcel& parcel);
    void decide(Parcel& parcel, Shape shape, std::span<const std::uint32_t> attempts);
    void format(Parcel& parcel) const;
    void release(Parcel& parcel);
    bool explain(Parcel& parcel);

    Workshop& shop_;
    CrossChecker checker_;
    ShapeGroups groups_;
    Bytes answers_;
};

} // namespace sigmill::pipeline
