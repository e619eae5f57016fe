#include "pipeline/delivery.h"

#include "base/excerpt.h"
#include "pipeline/inspection.h"

#include <utility>

namespace sigmill::pipeline {
namespace {

bool isFailure(const Record& record) {
    return record.verdict() == Verdict::Invalid || record.verdict() == Verdict::Error;
}

/// The list outlives its chunks, so it keeps only the start of a very long name.
Row listedRow(const Chunk& chunk, const Record& record) {
    Row row = rowOf(chunk, record);
    for (std::string* name : {&row.id, &row.key})
        excerpt(*name, longestKeptName).swap(*name);
    return row;
}

} // namespace

std::size_t Delivery::Held::size() const {
    std::size_t total = failure.size();
    for (const std::string& extract : extracts)
        total += extract.size();
    return total;
}

void Delivery::extract(const Chunk& chunk, std::span<const Record> records, Extracts& extracts) const {
    extracts.resize(options_.consumers.size());
    for (std::size_t index = 0; index < extracts.size(); ++index) {
        extracts[index].clear();
        options_.consumers[index].extract(chunk, records, extracts[index]);
    }
}

void Delivery::add(ChunkState& state) {
    Chunk& chunk = state.chunk;
    invalid_ += state.counts.of(Verdict::Invalid);
    if (options_.explain && invalid_ > mostDiagnosed)
        stats_.remark(Note(PHRASE("core", "Only the first 1,000 invalid records were diagnosed.")));
    if (!held_.releaseBefore(chunk, [this](Held& held) { deliver(held); }))
        return hold(state);
    if (state.counts.of(Verdict::Valid) < chunk.records.size() && examineFailures(chunk))
        extract(state);
    hand(state.extracts);
}

/// Earlier parts may yet fill the list of failures and use up the diagnoses, so this keeps whole each record that could
/// still get either.
void Delivery::hold(ChunkState& state) {
    const std::span<const Record> records = state.chunk.records;
    const bool hasFailures = state.counts.of(Verdict::Valid) < records.size();
    std::size_t toList = hasFailures ? Summary::maxFailures - failures_.size() : 0;
    std::size_t toDiagnose = hasFailures ? diagnosesLeft() : 0;
    std::size_t start = 0;
    for (std::size_t index = 0; index < records.size() && toList + toDiagnose > 0; ++index) {
        const bool lists = toList > 0 && isFailure(records[index]);
        const bool diagnoses = toDiagnose > 0 && records[index].verdict() == Verdict::Invalid;
        if (!lists && !diagnoses)
            continue;
        toList -= lists ? 1 : 0;
        toDiagnose -= diagnoses ? 1 : 0;
        Held held{.failure = saveRecord(state.chunk, records[index])};
        extract(state.chunk, records.subspan(start, index - start), held.extracts);
        held_.hold(state.chunk, std::move(held));
        start = index + 1;
    }
    if (start > 0)
        extract(state.chunk, records.subspan(start), state.extracts);
    held_.hold(state.chunk, {state.extracts});
}

void Delivery::deliver(Held& held) {
    hand(held.extracts);
    if (held.failure.empty())
        return;
    Chunk single = restoreRecord(held.failure);
    examineFailures(single);
    extract(single, single.records, held.extracts);
    hand(held.extracts);
}

bool Delivery::examineFailures(Chunk& chunk) {
    const std::size_t before = diagnosed_;
    for (Record& record : chunk.records) {
        if (diagnosesLeft() == 0 && failures_.size() == Summary::maxFailures)
            break;
        if (record.verdict() == Verdict::Invalid && diagnosesLeft() > 0 && !stop_.stop_requested()) {
            ++diagnosed_;
            Row row = inspect(chunk, record, options_.keys.get()).row;
            stats_.changeReason(std::exchange(record.reason, row.reason), row.reason);
            // The detail is now the diagnosis, and no longer that of a rule which a right signature would break.
            record.ifAccepted = record.reason == record.ifAccepted ? record.ifAccepted : Reason::None;
            chunk.describe(record, std::move(row.detail));
        }
        if (isFailure(record) && failures_.size() < Summary::maxFailures)
            failures_.push_back(listedRow(chunk, record));
    }
    return diagnosed_ > before;
}

void Delivery::hand(const Extracts& extracts) const {
    for (std::size_t index = 0; index < extracts.size(); ++index)
        options_.consumers[index].take(extracts[index]);
}

} // namespace sigmill::pipeline
