#pragma once

#include "pipeline/chunk_state.h"
#include "pipeline/shape_groups.h"

namespace sigmill::pipeline {

/// Chooses which of a chunk's undecided attempts to verify next, so that a record with many candidate keys stops at the
/// one that works. A few scouts get all their keys first. The other records then get the key that worked last before
/// them, and after that the rest, those that work most often first. A record's candidates are distinct keys, so the
/// order changes nothing, unless two of them were made to verify the same signature.
class CandidateRounds {
public:
    void start(const ChunkState& state);
    /// Adds a round's attempts to `groups`. False if there are none left. Each must be decided before the next call.
    bool next(const ChunkState& state, ShapeGroups& groups);

private:
    void addScouts(const ChunkState& state, ShapeGroups& groups);
    void addLikeliest(const ChunkState& state, const Record& record, std::uint32_t lastKey, std::size_t count,
                      ShapeGroups& groups);

    /// The records that may need another round, and the scouts.
    std::vector<std::uint32_t> open_;
    /// For each of the batch's keys.
    std::vector<std::uint32_t> successes_;
    std::vector<std::uint32_t> untried_;
    std::size_t round_ = 0;
    /// How many keys an open record has had.
    std::size_t keysTried_ = 0;
    std::size_t added_ = 0;
};

} // namespace sigmill::pipeline
