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

void CrossChecker::checkLeading(Parcel& parcel) {
    openSsl_ = crew_.find("openssl");
    for (std::uint32_t record = 0; record < parcel.checkedInFull; ++record)
        if (isOpen(parcel, record))
            chosen_.push_back(record);
    checkChosen(parcel);
}

void CrossChecker::checkSample(Parcel& parcel, double workSeconds) {
    constexpr double shareOfTime = 0.09;
    // The work's time includes waits, for a pipe or a kernel build, and those must not turn into long checks.
    constexpr double longestSeconds = 0.01;
    constexpr std::size_t roundSize = 16;
    allowance_ = std::min(allowance_ + workSeconds * shareOfTime, longestSeconds);
    if (allowance_ <= 0)
        return;

    openSsl_ = crew_.find("openssl");
    auto& [rejected, accepted] = byAnswer_;
    rejected.clear();
    accepted.clear();
    const std::vector<Record>& records = parcel.chunk.records;
    for (auto record = static_cast<std::uint32_t>(parcel.checkedInFull); record < records.size(); ++record)
        if (isOpen(parcel, record))
            byAnswer_[parcel.accepted[parcel.decisiveAttempt(records[record])]].push_back(record);
    while (allowance_ > 0 && !(accepted.empty() && rejected.empty())) {
        const Stopwatch round;
        draw(rejected, accepted.empty() ? roundSize : roundSize / 2);
        draw(accepted, roundSize - chosen_.size());
        checkChosen(parcel);
        allowance_ -= round.seconds();
    }
}

void CrossChecker::draw(std::vector<std::uint32_t>& from, std::size_t count) {
    for (; count > 0 && !from.empty(); --count) {
        std::swap(from[random_() % from.size()], from.back());
        chosen_.push_back(from.back());
        from.pop_back();
    }
}

void CrossChecker::checkChosen(Parcel& parcel) {
    const Batch& batch = parcel.chunk.batch;
    for (const std::uint32_t index : chosen_) {
        const Record& record = parcel.chunk.records[index];
        for (std::uint32_t candidate = 0; candidate < record.attemptCount; ++candidate)
            groups_.add(batch, record.firstAttempt + candidate);
    }
    truth_.resize(batch.size());
    groups_.drain([&](Shape shape, std::span<const std::uint32_t> attempts) {
        answers_.assign(attempts.size(), 0);
        const double start = threadSeconds();
        reference_.engine->verify({batch, shape, attempts}, answers_, stop_);
        reference_.account(attempts.size(), threadSeconds() - start);
        for (std::size_t place = 0; place < attempts.size(); ++place)
            truth_[attempts[place]] = answers_[place];
    });
    for (const std::uint32_t record : chosen_)
        compare(parcel, record);
    chosen_.clear();
}

void CrossChecker::compare(Parcel& parcel, std::uint32_t index) {
    const Record& record = parcel.chunk.records[index];
    const std::uint32_t end = record.firstAttempt + record.attemptCount;
    bool agreed = true;
    for (std::uint32_t attempt = record.firstAttempt; attempt < end; ++attempt) {
        if (parcel.accepted[attempt] == truth_[attempt])
            continue;
        // A record counts as one disagreement, however many of its attempts are wrong.
        Agreement disagreement;
        (truth_[attempt] == 0 ? disagreement.onlyDeviceAccepted : disagreement.onlyOpenSslAccepted) = agreed ? 1 : 0;
        crew_.convict(parcel.deciders[attempt], disagreement);
        agreed = false;
    }
    if (agreed) {
        parcel.confirmed[index] = parcel.deciders[parcel.decisiveAttempt(record)] != openSsl_;
        return;
    }
    openSsl_ = crew_.reference();
    for (std::uint32_t attempt = record.firstAttempt; attempt < end; ++attempt) {
        parcel.accepted[attempt] = truth_[attempt];
        parcel.deciders[attempt] = *openSsl_;
    }
}

} // namespace sigmill::pipeline
