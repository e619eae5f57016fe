#include "pipeline/worker.h"

#include "pipeline/inspection.h"
#include "system/cores.h"

#include <algorithm>

namespace sigmill::pipeline {

void Worker::run() {
    for (;;) {
        const Needs needs = shop_.crew.needs();
        const auto [parcel, records] = shop_.conveyor.borrow(needs);
        if (!parcel)
            return;
        const Stopwatch work;
        shop_.ledger.countKeys(*parcel);
        if (!shop_.input.read(parcel->chunk, records, shop_.stop))
            return shop_.conveyor.close();
        parcel->reset();
        // Chunks are parsed side by side, so this is a guess at the chunk's place, which `release` corrects.
        parcel->checkedInFull = dueInFull(*parcel, shop_.recordsRead.fetch_add(parcel->chunk.records.size()));
        // OpenSSL goes first, so that it works while a device is still being opened.
        if (shop_.options.crossCheck == CrossCheck::Auto)
            checker_.judgeLeading(*parcel);
        if (!groups_.addUniform(parcel->chunk.batch))
            groupUndecided(*parcel);
        settle(*parcel);
        // Threads that wait for devices outnumber the cores, and their time is not the processor's.
        if (shop_.options.crossCheck == CrossCheck::Auto)
            checker_.checkSample(*parcel, work.seconds() * shop_.cores / (shop_.cores + needs.waitingThreads));
        parcel->fold();
        format(*parcel);
        shop_.conveyor.deliver(*parcel, [this](Parcel& next) { release(next); });
    }
}

/// How many of the parcel's first records must all be cross-checked.
std::size_t Worker::dueInFull(const Parcel& parcel, std::uint64_t recordsBefore) const {
    constexpr std::uint64_t leadingRecords = 10'000;
    const std::size_t records = parcel.chunk.records.size();
    if (shop_.options.crossCheck == CrossCheck::Auto)
        return std::min<std::size_t>(records, leadingRecords - std::min(recordsBefore, leadingRecords));
    return shop_.options.crossCheck == CrossCheck::All ? records : 0;
}

void Worker::groupUndecided(const Parcel& parcel) {
    for (std::uint32_t attempt = 0; attempt < parcel.deciders.size(); ++attempt)
        if (parcel.deciders[attempt] == Parcel::undecided)
            groups_.add(parcel.chunk.batch, attempt);
}

/// Gets an answer for every grouped attempt, and cross-checks what must be.
void Worker::settle(Parcel& parcel) {
    groups_.drain([&](Shape shape, std::span<const std::uint32_t> attempts) { decide(parcel, shape, attempts); });
    checker_.checkLeading(parcel);
}

void Worker::decide(Parcel& parcel, Shape shape, std::span<const std::uint32_t> attempts) {
    while (!attempts.empty()) {
        const Assignment assignment = shop_.crew.assign(shape, attempts.size(), shop_.conveyor.lookAhead());
        const Work work{parcel.chunk.batch, shape, attempts.first(assignment.slice.attempts)};
        const bool waits = assignment.placement != Placement::Inline;
        answers_.assign(work.attempts.size(), 0);
        std::exception_ptr failure;
        if (waits)
            shop_.conveyor.leaveCore();
        const double start = threadSeconds();
        try {
            assignment.engine.verify(work, answers_, assignment.halt);
        } catch (...) {
            failure = std::current_exception();
        }
        const double seconds = threadSeconds() - start;
        if (waits)
            shop_.conveyor.retakeCore();
        shop_.crew.finish(assignment, work, seconds, failure);
        if (failure)
            continue;

        if (assignment.engine.device().id == "openssl")
            shop_.reference.account(work.attempts.size(), seconds);
        parcel.enter(work.attempts, answers_, assignment.slice.device);
        attempts = attempts.subspan(work.attempts.size());
    }
}

void Worker::format(Parcel& parcel) const {
    parcel.text.clear();
    if (shop_.textSink.format)
        shop_.textSink.format(parcel.chunk, parcel.text);
}

void Worker::release(Parcel& parcel) {
    if (shop_.stop.stop_requested())
        throw Stopped();
    // An unknown device ends the job before any verdict is out.
    if (shop_.ledger.records() == 0)
        shop_.crew.awaitOpening();
    bool changed = false;
    const auto revise = [&] {
        groupUndecided(parcel);
        settle(parcel);
        parcel.fold();
        changed = true;
    };
    if (const std::size_t due = dueInFull(parcel, shop_.ledger.records()); due > parcel.checkedInFull) {
        parcel.checkedInFull = due;
        revise();
    }
    while (const auto wrong = shop_.crew.credit(parcel.contributions)) {
        parcel.disown(*wrong);
        revise();
    }
    if (explain(parcel) || changed)
        format(parcel);
    shop_.ledger.add(parcel);
    parcel.released = true;
    if (shop_.sink)
        shop_.sink(parcel.chunk);
    if (shop_.textSink.write)
        shop_.textSink.write(parcel.text);
}

/// Diagnoses the run's first invalid records, and says whether the parcel had any.
bool Worker::explain(Parcel& parcel) {
    constexpr std::size_t mostDiagnosed = 1000;
    if (!shop_.options.explain || parcel.counts.of(Verdict::Invalid) == 0)
        return false;
    const std::size_t before = shop_.diagnosed;
    for (Record& record : parcel.chunk.records) {
        if (record.verdict() != Verdict::Invalid)
            continue;
        if (shop_.diagnosed == mostDiagnosed || shop_.stop.stop_requested()) {
            shop_.ledger.remark(
                Note(PHRASE("core", "Only the first %1 invalid records were diagnosed."), shop_.diagnosed));
            break;
        }
        ++shop_.diagnosed;
        Row row = inspect(parcel.chunk, record, shop_.options.keys.get()).row;
        --parcel.counts.byReason[static_cast<std::size_t>(record.reason)];
        ++parcel.counts.byReason[static_cast<std::size_t>(row.reason)];
        record.reason = row.reason;
        parcel.chunk.describe(record, std::move(row.detail));
    }
    return shop_.diagnosed > before;
}

} // namespace sigmill::pipeline
