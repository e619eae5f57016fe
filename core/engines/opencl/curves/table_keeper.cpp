#include "engines/opencl/curves/table_keeper.h"

#include <numeric>

namespace sigmill::opencl {

std::shared_ptr<const TableSet> TableKeeper::tables(const Kernels& kernels, const std::stop_token& stop) {
    cl_program program = kernels.programs.front()();
    if (const std::scoped_lock lock(mutex_); states_.contains(program)) {
        const CurveState& state = states_.at(program);
        if (state.wrongAnswer)
            std::rethrow_exception(state.wrongAnswer);
        return state.tables;
    }
    const auto first = std::make_shared<const TableSet>(
        launcher_, kernels, TablePlan{CurveSizes::of(kernels.config.sizeClass)}, nullptr, stop);
    const std::scoped_lock lock(mutex_);
    return states_.emplace(program, CurveState{kernels, first}).first->second.tables;
}

void TableKeeper::count(const Kernels& kernels, std::span<const KeyRef> keys, std::span<const std::uint32_t> counts) {
    const std::int64_t records = std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
    const std::scoped_lock lock(mutex_);
    CurveState& state = states_.at(kernels.programs.front()());
    state.counts.add(keys, counts);
    state.untilReview -= records;
    if (state.untilReview > 0 || state.frozen || state.counts.records() < leastTableRecords)
        return;
    constexpr std::uint64_t longestInterval = std::uint64_t{1} << 23;
    state.untilReview = static_cast<std::int64_t>(std::min(state.counts.records() / 4, longestInterval));
    // The first set was built before the tuner had a rate to size launches by.
    state.kernels.recordsPerSecond = kernels.recordsPerSecond;
    state.due = true;
    if (!thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& stop) { keep(stop); });
    reviewDue_.notify_one();
}

std::unique_lock<std::timed_mutex> TableKeeper::lockSpareRoom(const std::stop_token& stop) {
    return lockUnlessStopped(spareRoom_, stop);
}

void TableKeeper::keep(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const auto anyDue = [&] { return std::ranges::any_of(states_, [](const auto& each) { return each.second.due; }); };
    while (reviewDue_.wait(lock, stop, anyDue) && !stop.stop_requested()) {
        for (auto& [program, state] : states_) {
            if (!std::exchange(state.due, false) || state.frozen)
                continue;
            lock.unlock();
            try {
                review(state, stop);
                lock.lock();
            } catch (const Stopped&) {
                return;
            } catch (const WrongAnswer&) {
                lock.lock();
                state.frozen = true;
                state.wrongAnswer = std::current_exception();
            } catch (const std::exception& failure) {
                // Most likely the device has no memory to spare. The present tables still serve.
                launcher_.driver().report(
                    {withCause(Note(PHRASE("core", "The device goes on without tables for more keys:")), failure)});
                lock.lock();
                state.frozen = true;
            }
        }
    }
}

void TableKeeper::review(CurveState& state, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const Kernels kernels = state.kernels;
    const std::uint64_t records = state.counts.records();
    const std::vector<KeyUse> uses = state.counts.busyKeys();
    std::shared_ptr<const TableSet> present = state.tables;
    lock.unlock();

    TablePlan plan = planTables(present->plan().curve, records, uses, tableRoom(launcher_.driver().device()));
    if (!repaysBuilding(plan, present->plan(), records, uses))
        return;
    const auto room = lockSpareRoom(stop);
    auto next = std::make_shared<const TableSet>(launcher_, kernels, std::move(plan), present.get(), stop);
    lock.lock();
    state.tables = std::move(next);
    lock.unlock();
    // The spare room is free again when the last call has let go of the old set.
    while (present.use_count() > 1 && !stop.stop_requested())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    present.reset();
}

} // namespace sigmill::opencl
