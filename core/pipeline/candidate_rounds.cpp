#include "pipeline/candidate_rounds.h"

#include <algorithm>
#include <numeric>

namespace sigmill::pipeline {
namespace {

constexpr std::size_t recordsPerScout = 128;
/// A round may be a launch, so later ones take several keys, and the last few records all of theirs.
constexpr std::size_t mostKeysInRound = 4;
constexpr std::size_t recordsPerStraggler = 32;

} // namespace

void CandidateRounds::start(const ChunkState& state) {
    open_.resize(state.chunk.records.size());
    std::iota(open_.begin(), open_.end(), 0);
    successes_.assign(state.chunk.batch.keys().size(), 0);
    round_ = keysTried_ = 0;
}

bool CandidateRounds::next(const ChunkState& state, ShapeGroups& groups) {
    added_ = 0;
    if (round_++ == 0)
        addScouts(state, groups);
    if (added_ > 0)
        return true;

    const std::vector<Record>& records = state.chunk.records;
    std::uint32_t lastKey = noIndex;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> unsettled;
    std::erase_if(open_, [&](std::uint32_t index) {
        const Record& record = records[index];
        if (record.attemptCount == 0)
            return true;
        const std::uint32_t decisive = state.decisiveAttempt(record);
        if (state.accepted[decisive] == 0) {
            unsettled.emplace_back(index, lastKey);
            return false;
        }
        lastKey = state.chunk.batch[decisive].key;
        ++successes_[lastKey];
        return true;
    });
    const bool areFew = unsettled.size() * recordsPerStraggler < records.size();
    const std::size_t keys = std::clamp<std::size_t>(keysTried_, 1, mostKeysInRound);
    for (const auto& [index, keyBefore] : unsettled)
        addLikeliest(state, records[index], keyBefore, areFew ? SIZE_MAX : keys, groups);
    keysTried_ += keys;
    return added_ > 0;
}

/// With them go the records that have no choice, and those under `raw`, where 0 and 1 verify under every key.
void CandidateRounds::addScouts(const ChunkState& state, ShapeGroups& groups) {
    std::size_t withChoice = 0;
    for (const Record& record : state.chunk.records)
        if (record.attemptCount < 2 || state.chunk.batch[record.firstAttempt].algorithm.scheme == Scheme::Raw ||
            withChoice++ % recordsPerScout == 0)
            addLikeliest(state, record, noIndex, SIZE_MAX, groups);
}

void CandidateRounds::addLikeliest(const ChunkState& state, const Record& record, std::uint32_t lastKey,
                                   std::size_t count, ShapeGroups& groups) {
    const Batch& batch = state.chunk.batch;
    untried_.clear();
    for (std::uint32_t attempt = record.firstAttempt; attempt < record.firstAttempt + record.attemptCount; ++attempt)
        if (state.deciders[attempt] == ChunkState::undecided)
            untried_.push_back(attempt);
    if (count < untried_.size()) {
        const auto likelihood = [&](std::uint32_t attempt) {
            return batch[attempt].key == lastKey ? UINT32_MAX : successes_[batch[attempt].key];
        };
        std::ranges::partial_sort(untried_, untried_.begin() + static_cast<std::ptrdiff_t>(count), std::greater(),
                                  likelihood);
        untried_.resize(count);
    }
    for (const std::uint32_t attempt : untried_)
        groups.add(batch, attempt);
    added_ += untried_.size();
}

} // namespace sigmill::pipeline
