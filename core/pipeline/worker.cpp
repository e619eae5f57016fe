#include "pipeline/worker.h"

#include "engines/openssl/openssl_engine.h"
#include "input/turnstile.h"
#include "system/cores.h"

#include <algorithm>

namespace sigmill::pipeline {
namespace {

/// The cross-check takes the first 10,000 RSA records, or as many on a curve as OpenSSL verifies in about the same
/// time.
constexpr std::uint64_t leadingCost = 10'000;

} // namespace

void Worker::run() {
    Turnstile::onWait = [&pool = job_.pool](bool waits) { waits ? pool.leaveCore() : pool.retakeCore(); };
    for (;;) {
        const Needs needs = job_.scheduler.needs();
        const auto [state, records] = job_.pool.borrow(needs);
        if (!state)
            return;
        const Stopwatch work;
        job_.stats.countKeys(*state);
        if (!read(state->chunk, records))
            return job_.pool.close();
        state->reset();
        // Chunks are parsed side by side, so this is a guess at the chunk's place, which `release` corrects.
        state->checkedInFull = dueInFull(*state, job_.costRead);
        // OpenSSL goes first, so that it works while a device is still being opened.
        if (job_.options.crossCheck == CrossCheck::Auto)
            checker_.judgeLeading(*state);
        settle(*state);
        // Threads that wait for devices outnumber the cores, and their time is not the processor's.
        if (job_.options.crossCheck == CrossCheck::Auto)
            checker_.checkSample(*state, work.seconds() * job_.cores / (job_.cores + needs.waitingThreads));
        state->fold();
        job_.delivery.extract(*state);
        job_.pool.deliver(*state, [this](ChunkState& next) { release(next); });
    }
}

/// Files are read side by side once the first records are cross-checked, while there is room for what must wait.
bool Worker::read(Chunk& chunk, std::size_t records) const {
    const bool needsOrder =
        !job_.delivery.hasRoom() || (job_.options.crossCheck == CrossCheck::Auto && job_.costReleased < leadingCost);
    return needsOrder ? job_.input.read(chunk, records, job_.stop) : job_.input.readAnyPart(chunk, records, job_.stop);
}

/// How many of the chunk's first records must all be cross-checked. It adds their cost to `spent`.
std::size_t Worker::dueInFull(const ChunkState& state, std::atomic<std::uint64_t>& spent) const {
    const Chunk& chunk = state.chunk;
    if (job_.options.crossCheck != CrossCheck::Auto)
        return job_.options.crossCheck == CrossCheck::All ? chunk.records.size() : 0;
    std::size_t due = 0;
    for (; due < chunk.records.size() && spent < leadingCost; ++due) {
        const Record& record = chunk.records[due];
        spent += record.attemptCount == 0 ? 1 : openSslCost(chunk.batch.key(chunk.batch[record.firstAttempt]));
    }
    return due;
}

void Worker::groupUndecided(const ChunkState& state) {
    const auto isUndecided = [](DeviceIndex device) { return device == ChunkState::undecided; };
    if (std::ranges::all_of(state.deciders, isUndecided) && groups_.addUniform(state.chunk.batch))
        return;
    for (std::uint32_t attempt = 0; attempt < state.deciders.size(); ++attempt)
        if (isUndecided(state.deciders[attempt]))
            groups_.add(state.chunk.batch, attempt);
}

/// Gets every answer that the verdicts still need, and cross-checks what must be.
void Worker::settle(ChunkState& state) {
    const auto decideGroup = [&](Shape shape, auto attempts) { decide(state, shape, attempts); };
    if (state.chunk.hasChoices) {
        for (rounds_.start(state); rounds_.next(state, groups_);)
            groups_.drain(decideGroup);
    } else {
        groupUndecided(state);
        groups_.drain(decideGroup);
    }
    checker_.checkLeading(state);
}

void Worker::decide(ChunkState& state, Shape shape, std::span<const std::uint32_t> attempts) {
    while (!attempts.empty()) {
        const Assignment assignment = job_.scheduler.assign(shape, attempts.size(), job_.pool.lookAhead());
        const Work work{state.chunk.batch, shape, attempts.first(assignment.slice.attempts),
                        state.chunk.batch.text().size() > 0 && assignment.engine.wantsText(shape, job_.cores)};
        if (!work.fromText)
            state.chunk.batch.resolve(work.attempts);
        const bool waits = assignment.placement != Placement::Inline;
        answers_.assign(work.attempts.size(), 0);
        std::exception_ptr failure;
        if (waits)
            job_.pool.leaveCore();
        const double start = threadSeconds();
        try {
            assignment.engine.verify(work, answers_, assignment.halt);
        } catch (...) {
            failure = std::current_exception();
        }
        const double seconds = threadSeconds() - start;
        if (waits)
            job_.pool.retakeCore();
        job_.scheduler.finish(assignment, work, seconds, failure);
        if (failure)
            continue;

        if (engineKind(assignment.engine.device().id) == EngineKind::OpenSsl)
            job_.reference.account(work.attempts.size(), seconds);
        state.enter(work.attempts, answers_, assignment.slice.device);
        attempts = attempts.subspan(work.attempts.size());
    }
}

void Worker::release(ChunkState& state) {
    throwIfStopped(job_.stop);
    // An unknown device ends the job before any verdict is out.
    if (job_.stats.records() == 0)
        job_.devices.awaitOpening();
    const auto revise = [&] {
        settle(state);
        state.fold();
        job_.delivery.extract(state);
    };
    if (const std::size_t due = dueInFull(state, job_.costReleased); due > state.checkedInFull) {
        state.checkedInFull = due;
        revise();
    }
    while (const auto wrong = job_.stats.credit(state.contributions)) {
        state.disown(*wrong);
        revise();
    }
    job_.stats.add(state);
    state.released = true;
    job_.delivery.add(state);
}

} // namespace sigmill::pipeline
