#pragma once

#include "pipeline/held_parts.h"
#include "pipeline/job.h"
#include "pipeline/job_stats.h"

namespace sigmill::pipeline {

/// Brings released chunks to the consumers in input order, although several files may be read side by side. On the way
/// it diagnoses the first invalid records and lists the first failures.
class Delivery {
public:
    Delivery(const JobOptions& options, JobStats& stats, std::stop_token stop)
        : options_(options), stats_(stats), stop_(std::move(stop)) {}

    /// Has the consumers take what they want of a chunk. Any thread may call it.
    void extract(ChunkState& state) const { extract(state.chunk, state.chunk.records, state.extracts); }
    /// Takes every chunk, by `sequence`.
    void add(ChunkState& state);
    bool hasRoom() const { return held_.hasRoom(); }
    std::vector<Row> takeFailures() { return std::move(failures_); }

private:
    static constexpr std::size_t mostDiagnosed = 1000;

    using Extracts = std::vector<std::string>;
    /// What waits for its part's turn: the extracts of some records, and then perhaps one that may be among the first
    /// failures, from `saveRecord`.
    struct Held {
        Extracts extracts;
        std::string failure;

        std::size_t size() const;
    };

    void extract(const Chunk& chunk, std::span<const Record> records, Extracts& extracts) const;
    void hold(ChunkState& state);
    void deliver(Held& held);
    /// Returns whether a record has changed.
    bool examineFailures(Chunk& chunk);
    void hand(const Extracts& extracts) const;
    std::size_t diagnosesLeft() const { return options_.explain ? mostDiagnosed - diagnosed_ : 0; }

    const JobOptions& options_;
    JobStats& stats_;
    std::stop_token stop_;
    HeldParts<Held> held_;
    std::size_t diagnosed_ = 0;
    std::size_t invalid_ = 0;
    std::vector<Row> failures_;
};

} // namespace sigmill::pipeline
