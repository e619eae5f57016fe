#include "pipeline/job_stats.h"

#include "base/excerpt.h"

#include <algorithm>
#include <utility>

namespace sigmill::pipeline {
namespace {

std::vector<Note> remarksOn(const Counts& counts, const Observations& seen) {
    std::vector<Note> remarks;
    const auto remark = [&](std::uint64_t count, const char* phrase) {
        if (count > 0)
            remarks.emplace_back(phrase, count, counts.records());
    };
    remark(seen.raw, PHRASE("core", "Warning: anyone can make up a valid pair for raw RSA (%1 of %2 records)."));
    remark(seen.shortKeys, PHRASE("core", "Warning: keys under 2048 bits are too weak to rely on (%1 of %2 records)."));
    remark(seen.sha1, PHRASE("core", "Warning: SHA-1 is too weak to rely on (%1 of %2 records)."));
    if (const std::uint64_t vectors = seen.asExpected + seen.unexpected; vectors > 0)
        remarks.emplace_back(PHRASE("core", "Verdicts that agree with the test vectors' own results: %1 of %2."),
                             seen.asExpected, vectors);
    for (Note& note : remarks)
        note = std::move(note).tagged(NoteTag::Tally);
    return remarks;
}

} // namespace

void JobStats::add(const ChunkState& state) {
    const Chunk& chunk = state.chunk;
    const std::scoped_lock lock(mutex_);
    summary_.counts += state.counts;
    summary_.inputBytes += chunk.inputBytes;
    observations_ += state.observations;
    records_ += chunk.records.size();
}

void JobStats::changeReason(Reason from, Reason to) {
    const std::scoped_lock lock(mutex_);
    --summary_.counts.byReason[static_cast<std::size_t>(from)];
    ++summary_.counts.byReason[static_cast<std::size_t>(to)];
}

void JobStats::countKeys(ChunkState& state) {
    if (std::exchange(state.released, false))
        keys_.add(state.chunk, state.keyUses);
}

void JobStats::tick() {
    constexpr std::size_t mostMilestones = 240;
    const std::scoped_lock lock(mutex_);
    std::vector<Milestone>& timeline = summary_.timeline;
    if (clock_.seconds() < timeline.back().seconds + milestoneSeconds_)
        return;
    timeline.push_back({clock_.seconds(), records_});
    if (timeline.size() > mostMilestones) {
        for (std::size_t kept = 0; kept <= mostMilestones / 2; ++kept)
            timeline[kept] = timeline[2 * kept];
        timeline.resize(mostMilestones / 2 + 1);
        milestoneSeconds_ = timeline.back().seconds / static_cast<double>(timeline.size());
    }
}

void JobStats::remark(Note note) {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::find(summary_.remarks, note) == summary_.remarks.end())
        summary_.remarks.push_back(std::move(note));
}

void JobStats::warn(Note warning, bool wrongAnswer) {
    const std::scoped_lock lock(mutex_);
    summary_.wrongAnswer = summary_.wrongAnswer || wrongAnswer;
    if (std::ranges::find(summary_.warnings, warning) == summary_.warnings.end())
        summary_.warnings.push_back(std::move(warning));
}

Note JobStats::lastWarning() const {
    const std::scoped_lock lock(mutex_);
    return summary_.warnings.empty() ? Note() : summary_.warnings.back();
}

void JobStats::distrust(DeviceIndex device, const Agreement& disagreement) {
    const std::scoped_lock lock(mutex_);
    distrusted_.insert(device);
    totals_.resize(std::max<std::size_t>(totals_.size(), device + 1U));
    totals_[device].agreement += disagreement;
}

std::optional<DeviceIndex> JobStats::credit(std::span<const Contribution> parts) {
    const std::scoped_lock lock(mutex_);
    for (const DeviceIndex device : distrusted_)
        if (device < parts.size() && parts[device].tookPart)
            return device;
    totals_.resize(std::max(totals_.size(), parts.size()));
    for (std::size_t device = 0; device < parts.size(); ++device) {
        totals_[device].records += parts[device].records;
        totals_[device].agreement += parts[device].agreement;
    }
    return std::nullopt;
}

void JobStats::describe(Progress& progress) const {
    const std::scoped_lock lock(mutex_);
    progress.seconds = clock_.seconds();
    progress.counts = summary_.counts;
    progress.inputBytes = summary_.inputBytes;
    progress.totalBytes = summary_.totalBytes;
    progress.warnings = summary_.warnings;
    progress.wrongAnswer = summary_.wrongAnswer;
    for (std::size_t device = 0; device < std::min(totals_.size(), progress.devices.size()); ++device) {
        progress.devices[device].records = totals_[device].records;
        progress.agreement += progress.devices[device].agreement = totals_[device].agreement;
    }
}

Summary JobStats::close(const Progress& progress, const InputReport& report) {
    const std::scoped_lock lock(mutex_);
    for (const DeviceShare& share : progress.devices)
        if (share.state == DeviceState::Wrong)
            summary_.warnings.emplace_back(PHRASE("core", "Earlier verdicts that rest on %1 alone: %2."), share.id,
                                           share.records - share.agreement.confirmed());
    Summary summary = summary_;
    static_cast<Progress&>(summary) = progress;
    summary.warnings = summary_.warnings;
    summary.timeline.push_back({summary.seconds, records_});
    summary.byKey = keys_.busiest(Summary::maxKeys);
    summary.remarks = remarksOn(summary.counts, observations_);
    summary.remarks.insert(summary.remarks.end(), summary_.remarks.begin(), summary_.remarks.end());
    summary.remarks.insert(summary.remarks.end(), report.remarks.begin(), report.remarks.end());
    summary.skippedAlgorithms = observations_.skipped;
    summary.passedOver = report.passedOver;
    summary.inputFailures = report.failures;
    return summary;
}

} // namespace sigmill::pipeline
