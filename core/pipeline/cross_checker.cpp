#include "pipeline/cross_checker.h"

#include "system/cores.h"

#include <algorithm>

namespace sigmill::pipeline {

CrossChecker::CrossChecker(Reference& reference, Crew& crew, std::stop_token stop)
    : reference_(reference), crew_(crew), stop_(std::move(stop)) {}

/// Whether the record has a verdict from a device other than OpenSSL that is not yet confirmed.
bool CrossChecker::isOpen(const Parcel& parcel, std::uint32_t record) const {
    const Record& candidate = parcel.chunk.records[record];
    const auto deciders = std::span(parcel.deciders).subspan(candidate.firstAttempt, candidate.attemptCount);
    return parcel.confirmed[record] == 0 &&
           std::ranges::any_of(deciders, [this](DeviceIndex device) { return device != openSsl_; });
}

void CrossChecker::judgeLeading(Parcel& parcel) {
    if (parcel.checkedInFull == 0 || crew_.find("openssl"))
        return;
    chosen_.resize(parcel.checkedInFull);
    std::iota(chosen_.begin(), chosen_.end(), 0);
    judgeChosen(parcel);
    chosen_.clear();
}

void CrossChecker::checkLeading(Parcel& parcel) {
    openSsl_ = crew_.find("openssl");
    for (std::uint32_t record = 0; record < parcel.checkedInFull; ++record)
        if (isOpen(parcel, record))
            chosen_.push_back(record);
    checkChosen(parcel);
}

void CrossChecker::checkSample(Parcel& parcel, double workSeconds) {
    constexpr std::size_t roundSize = 16;
    allowance_.earn(workSeconds);
    if (!allowance_.isLeft())
        return;

    openSsl_ = crew_.find("openssl");
    // Attempts are drawn, not records, since a pass over their answers reads one byte for each.
    auto& [rejected, accepted] = byAnswer_;
    rejected.resize(parcel.accepted.size());
    accepted.resize(parcel.accepted.size());
    std::array ends{rejected.begin(), accepted.begin()};
    std::uint32_t attempt = 0;
    for (const std::uint8_t answer : parcel.accepted)
        *(answer == 0 ? ends[0]++ : ends[1]++) = attempt++;
    rejected.erase(ends[0], rejected.end());
    accepted.erase(ends[1], accepted.end());
    while (allowance_.isLeft() && !(accepted.empty() && rejected.empty())) {
        const Stopwatch round;
        draw(parcel, 0, accepted.empty() ? roundSize : roundSize / 2);
        draw(parcel, 1, roundSize);
        checkChosen(parcel);
        allowance_.spend(round.seconds());
    }
}

/// Chooses random records that rest on that answer, until there are `upTo` chosen ones.
void CrossChecker::draw(const Parcel& parcel, std::uint8_t answer, std::size_t upTo) {
    const std::vector<Record>& records = parcel.chunk.records;
    for (std::vector<std::uint32_t>& from = byAnswer_[answer]; chosen_.size() < upTo && !from.empty();
         from.pop_back()) {
        std::swap(from[random_() % from.size()], from.back());
        const std::uint32_t attempt = from.back();
        if (parcel.deciders[attempt] == openSsl_ || parcel.truth[attempt] != Parcel::unjudged)
            continue;
        const auto owner = std::ranges::partition_point(
            records, [attempt](const Record& one) { return one.firstAttempt + one.attemptCount <= attempt; });
        if (owner != records.end() && parcel.decisiveAttempt(*owner) == attempt)
            chosen_.push_back(static_cast<std::uint32_t>(owner - records.begin()));
    }
}

void CrossChecker::judgeChosen(Parcel& parcel) {
    const Batch& batch = parcel.chunk.batch;
    for (const std::uint32_t index : chosen_) {
        const Record& record = parcel.chunk.records[index];
        for (std::uint32_t attempt = record.firstAttempt; attempt < record.firstAttempt + record.attemptCount;
             ++attempt)
            if (parcel.truth[attempt] == Parcel::unjudged)
                groups_.add(batch, attempt);
    }
    groups_.drain([&](Shape shape, std::span<const std::uint32_t> attempts) {
        answers_.assign(attempts.size(), 0);
        const double start = threadSeconds();
        reference_.engine->verify({batch, shape, attempts}, answers_, stop_);
        reference_.account(attempts.size(), threadSeconds() - start);
        for (std::size_t place = 0; place < attempts.size(); ++place)
            parcel.truth[attempts[place]] = answers_[place];
    });
}

void CrossChecker::checkChosen(Parcel& parcel) {
    judgeChosen(parcel);
    for (const std::uint32_t record : chosen_)
        compare(parcel, record);
    chosen_.clear();
}

void CrossChecker::compare(Parcel& parcel, std::uint32_t index) {
    const Record& record = parcel.chunk.records[index];
    const std::uint32_t end = record.firstAttempt + record.attemptCount;
    bool agreed = true;
    for (std::uint32_t attempt = record.firstAttempt; attempt < end; ++attempt) {
        if (parcel.accepted[attempt] == parcel.truth[attempt])
            continue;
        // A record counts as one disagreement, however many of its attempts are wrong.
        Agreement disagreement;
        (parcel.truth[attempt] == 0 ? disagreement.onlyDeviceAccepted : disagreement.onlyOpenSslAccepted) =
            agreed ? 1 : 0;
        crew_.convict(parcel.deciders[attempt], disagreement);
        agreed = false;
    }
    if (agreed) {
        parcel.confirmed[index] = parcel.deciders[parcel.decisiveAttempt(record)] != openSsl_;
        return;
    }
    openSsl_ = crew_.reference();
    for (std::uint32_t attempt = record.firstAttempt; attempt < end; ++attempt) {
        parcel.accepted[attempt] = parcel.truth[attempt];
        parcel.deciders[attempt] = *openSsl_;
    }
}

} // namespace sigmill::pipeline
