#include "pipeline/ledger.h"

#include "formats/text/excerpt.h"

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
    remark(counts.selfKeyed,
           PHRASE("core", "Keys from the input itself, which do not show who signed, were used for %1 of %2 records."));
    if (const std::uint64_t vectors = seen.asExpected + seen.unexpected; vectors > 0)
        remarks.emplace_back(PHRASE("core", "Verdicts that agree with the test vectors' own results: %1 of %2."),
                             seen.asExpected, vectors);
    return remarks;
}

/// The list outlives its chunks, so it keeps only the start of a very long name.
Row listedRow(const Chunk& chunk, const Record& record) {
    Row row = rowOf(chunk, record);
    for (std::string* name : {&row.id, &row.key})
        excerpt(*name, longestKeptName).swap(*name);
    return row;
}

} // namespace

void Ledger::start(std::optional<std::uint64_t> totalBytes) {
    const std::scoped_lock lock(mutex_);
    clock_.emplace();
    summary_.totalBytes = totalBytes;
    summary_.timeline.emplace_back();
}

void Ledger::add(const Parcel& parcel) {
    const Chunk& chunk = parcel.chunk;
    const std::scoped_lock lock(mutex_);
    summary_.counts += parcel.counts;
    summary_.inputBytes += chunk.inputBytes;
    observations_ += parcel.observations;
    records_ += chunk.records.size();
    std::vector<Row>& failures = summary_.failures;
    const std::size_t listed = std::min<std::size_t>(
        failures.size() + parcel.counts.of(Verdict::Invalid) + parcel.counts.of(Verdict::Error), Summary::maxFailures);
    for (auto record = chunk.records.begin(); failures.size() < listed; ++record)
        if (record->verdict() == Verdict::Invalid || record->verdict() == Verdict::Error)
            failures.push_back(listedRow(chunk, *record));
}

void Ledger::countKeys(Parcel& parcel) {
    if (std::exchange(parcel.released, false))
        keys_.add(parcel.chunk, parcel.keyUses);
}

void Ledger::tick() {
    constexpr std::size_t mostMilestones = 240;
    const std::scoped_lock lock(mutex_);
    std::vector<Milestone>& timeline = summary_.timeline;
    if (!clock_ || clock_->seconds() < timeline.back().seconds + milestoneSeconds_)
        return;
    timeline.push_back({clock_->seconds(), records_});
    if (timeline.size() > mostMilestones) {
        for (std::size_t kept = 0; kept <= mostMilestones / 2; ++kept)
            timeline[kept] = timeline[2 * kept];
        timeline.resize(mostMilestones / 2 + 1);
        milestoneSeconds_ = timeline.back().seconds / static_cast<double>(timeline.size());
    }
}

void Ledger::remark(Note note) {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::find(summary_.remarks, note) == summary_.remarks.end())
        summary_.remarks.push_back(std::move(note));
}

void Ledger::describe(Progress& progress) const {
    const std::scoped_lock lock(mutex_);
    progress.seconds = clock_ ? clock_->seconds() : summary_.seconds;
    progress.counts = summary_.counts;
    progress.inputBytes = summary_.inputBytes;
    progress.totalBytes = summary_.totalBytes;
}

Summary Ledger::close(const InputReport& report) {
    const std::scoped_lock lock(mutex_);
    if (clock_)
        summary_.seconds = clock_->seconds();
    clock_.reset();
    Summary summary = summary_;
    summary.timeline.push_back({summary.seconds, records_});
    summary.byKey = keys_.busiest(Summary::maxKeys);
    summary.remarks = remarksOn(summary.counts, observations_);
    summary.remarks.insert(summary.remarks.end(), summary_.remarks.begin(), summary_.remarks.end());
    summary.remarks.insert(summary.remarks.end(), report.remarks.begin(), report.remarks.end());
    summary.inputFailures = report.failures;
    return summary;
}

} // namespace sigmill::pipeline
