#include "pipeline/cross_checker.h"

#include "system/cores.h"

#include <algorithm>

namespace sigmill::pipeline {

CrossChecker::CrossChecker(Reference& reference, DeviceSet& devices, std::stop_token stop)
    : reference_(reference), devices_(devices), stop_(std::move(stop)) {}

/// Whether the record has a verdict from a device other than OpenSSL that is not yet confirmed.
bool CrossChecker::isOpen(const ChunkState& state, std::uint32_t record) const {
    const Record& candidate = state.chunk.records[record];
    const auto deciders = std::span(state.deciders).subspan(candidate.firstAttempt, candidate.attemptCount);
    return state.confirmed[record] == 0 && std::ranges::any_of(deciders, [this](DeviceIndex device) {
               return device != openSsl_ && device != ChunkState::undecided;
           });
}

void CrossChecker::judgeLeading(ChunkState& state) {
    if (state.checkedInFull == 0 || devices_.find(openSslId))
        return;
    // Which of a record's several keys will be tried is not known yet.
    for (const Record& record : std::span(state.chunk.records).first(state.checkedInFull))
        if (record.attemptCount == 1 || !state.chunk.hasChoices)
            groupUnjudged(state, record, true);
    judgeGroups(state);
}

void CrossChecker::checkLeading(ChunkState& state) {
    openSsl_ = devices_.find(openSslId);
    for (std::uint32_t record = 0; record < state.checkedInFull; ++record)
        if (isOpen(state, record))
            chosen_.push_back(record);
    checkChosen(state);
}

void CrossChecker::checkSample(ChunkState& state, double workSeconds) {
    constexpr std::size_t roundSize = 16;
    allowance_.earn(workSeconds);
    if (!allowance_.isLeft())
        return;

    openSsl_ = devices_.find(openSslId);
    // Attempts are drawn, not records, since a pass over their answers reads one byte for each.
    auto& [rejected, accepted] = byAnswer_;
    rejected.resize(state.accepted.size());
    accepted.resize(state.accepted.size());
    std::array ends{rejected.begin(), accepted.begin()};
    std::uint32_t attempt = 0;
    for (const std::uint8_t answer : state.accepted)
        *(answer == 0 ? ends[0]++ : ends[1]++) = attempt++;
    rejected.erase(ends[0], rejected.end());
    accepted.erase(ends[1], accepted.end());
    while (allowance_.isLeft() && !(accepted.empty() && rejected.empty())) {
        const Stopwatch round;
        draw(state, 0, accepted.empty() ? roundSize : roundSize / 2);
        draw(state, 1, roundSize);
        checkChosen(state);
        allowance_.spend(round.seconds());
    }
}

/// Chooses random records that rest on that answer, until there are `upTo` chosen ones.
void CrossChecker::draw(const ChunkState& state, std::uint8_t answer, std::size_t upTo) {
    const std::vector<Record>& records = state.chunk.records;
    for (std::vector<std::uint32_t>& from = byAnswer_[answer]; chosen_.size() < upTo && !from.empty();
         from.pop_back()) {
        std::swap(from[random_() % from.size()], from.back());
        const std::uint32_t attempt = from.back();
        if (state.deciders[attempt] == openSsl_ || state.deciders[attempt] == ChunkState::undecided ||
            state.truth[attempt] != ChunkState::unjudged)
            continue;
        const auto owner = std::ranges::partition_point(
            records, [attempt](const Record& one) { return one.firstAttempt + one.attemptCount <= attempt; });
        if (owner != records.end() && state.decisiveAttempt(*owner) == attempt)
            chosen_.push_back(static_cast<std::uint32_t>(owner - records.begin()));
    }
}

void CrossChecker::groupUnjudged(const ChunkState& state, const Record& record, bool alsoUndecided) {
    for (std::uint32_t attempt = record.firstAttempt; attempt < record.firstAttempt + record.attemptCount; ++attempt)
        if (state.truth[attempt] == ChunkState::unjudged &&
            (alsoUndecided || state.deciders[attempt] != ChunkState::undecided))
            groups_.add(state.chunk.batch, attempt);
}

/// The host decodes and hashes for OpenSSL, so this also checks a device that did so itself.
void CrossChecker::judgeGroups(ChunkState& state) {
    Batch& batch = state.chunk.batch;
    groups_.drain([&](Shape shape, std::span<const std::uint32_t> attempts) {
        batch.resolve(attempts);
        answers_.assign(attempts.size(), 0);
        const double start = threadSeconds();
        reference_.engine->verify({batch, shape, attempts}, answers_, stop_);
        reference_.account(attempts.size(), threadSeconds() - start);
        for (std::size_t place = 0; place < attempts.size(); ++place)
            state.truth[attempts[place]] = answers_[place];
    });
}

void CrossChecker::checkChosen(ChunkState& state) {
    for (const std::uint32_t record : chosen_)
        groupUnjudged(state, state.chunk.records[record], false);
    judgeGroups(state);
    for (const std::uint32_t record : chosen_)
        compare(state, record);
    chosen_.clear();
}

void CrossChecker::compare(ChunkState& state, std::uint32_t index) {
    const Record& record = state.chunk.records[index];
    const std::uint32_t end = record.firstAttempt + record.attemptCount;
    bool agreed = true;
    for (std::uint32_t attempt = record.firstAttempt; attempt < end; ++attempt) {
        if (state.accepted[attempt] == state.truth[attempt] || state.deciders[attempt] == ChunkState::undecided)
            continue;
        // A record counts as one disagreement, however many of its attempts are wrong.
        Agreement disagreement;
        (state.truth[attempt] == 0 ? disagreement.onlyDeviceAccepted : disagreement.onlyOpenSslAccepted) =
            agreed ? 1 : 0;
        // If the input changed under them, the two read different bytes. That fails the run, but not the device.
        if (state.chunk.batch.isIntact())
            devices_.convict(state.deciders[attempt], disagreement);
        agreed = false;
    }
    if (agreed) {
        state.confirmed[index] = state.deciders[state.decisiveAttempt(record)] != openSsl_;
        return;
    }
    openSsl_ = devices_.reference();
    groupUnjudged(state, record, true);
    judgeGroups(state);
    for (std::uint32_t attempt = record.firstAttempt; attempt < end; ++attempt) {
        state.accepted[attempt] = state.truth[attempt];
        state.deciders[attempt] = *openSsl_;
    }
}

} // namespace sigmill::pipeline
