#pragma once

#include "pipeline/candidate_rounds.h"
#include "pipeline/cross_checker.h"
#include "pipeline/delivery.h"
#include "pipeline/device_scheduler.h"
#include "pipeline/ordered_chunk_pool.h"

namespace sigmill::pipeline {

/// What the workers of one job share.
struct JobContext {
    Input& input;
    const JobOptions& options;
    unsigned cores;
    DeviceSet& devices;
    DeviceScheduler& scheduler;
    OrderedChunkPool& pool;
    JobStats& stats;
    Reference& reference;
    Delivery& delivery;
    std::stop_token stop;

    /// What the leading cross-check has cost, by the order of reading and by that of release.
    std::atomic<std::uint64_t> costRead = 0;
    std::atomic<std::uint64_t> costReleased = 0;
};

/// One thread of a job. It carries one chunk after another from the input to its release.
class Worker {
public:
    explicit Worker(JobContext& job) : job_(job), checker_(job.reference, job.devices, job.stop) {}

    /// Returns at the end of the input. Throws Stopped, and what the input or a consumer throws.
    void run();

private:
    bool read(Chunk& chunk, std::size_t records) const;
    std::size_t dueInFull(const ChunkState& state, std::atomic<std::uint64_t>& spent) const;
    void groupUndecided(const ChunkState& state);
    void settle(ChunkState& state);
    void decide(ChunkState& state, Shape shape, std::span<const std::uint32_t> attempts);
    void release(ChunkState& state);

    JobContext& job_;
    CrossChecker checker_;
    ShapeGroups groups_;
    CandidateRounds rounds_;
    Bytes answers_;
};

} // namespace sigmill::pipeline
