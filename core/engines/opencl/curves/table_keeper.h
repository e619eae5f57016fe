#pragma once

#include "engines/opencl/curves/table_set.h"

#include <condition_variable>
#include <thread>

namespace sigmill::opencl {

/// Keeps each curve's tables in step with the keys that its records have had. A thread of its own builds the next set
/// while launches go on with the last. Thread-safe.
class TableKeeper {
public:
    explicit TableKeeper(Launcher& launcher) : launcher_(launcher) {}

    /// Only the first call for a program builds: the narrowest tables of the generator and of the canaries' key. Throws
    /// WrongAnswer once a set has failed its trials.
    std::shared_ptr<const TableSet> tables(const Kernels& kernels, const std::stop_token& stop);

    /// Counts a call's records: `counts` holds those of each of `keys`. `tables` must have been called.
    void count(const Kernels& kernels, std::span<const KeyRef> keys, std::span<const std::uint32_t> counts);

    /// The budget has room for one set beside the curves' present ones. Who holds this lock may make it.
    std::unique_lock<std::timed_mutex> lockSpareRoom(const std::stop_token& stop);

private:
    struct CurveState {
        Kernels kernels;
        std::shared_ptr<const TableSet> tables;
        KeyCounts counts = KeyCounts();
        /// The records to go before the plan is made again.
        std::int64_t untilReview = 0;
        bool due = false;
        /// After the driver has refused a set.
        bool frozen = false;
        std::exception_ptr wrongAnswer{};
    };

    void keep(const std::stop_token& stop);
    void review(CurveState& state, const std::stop_token& stop);

    Launcher& launcher_;
    std::timed_mutex spareRoom_;
    std::mutex mutex_;
    std::condition_variable_any reviewDue_;
    /// By program, so that no variant uses what another has built.
    std::map<cl_program, CurveState> states_;
    std::jthread thread_;
};

} // namespace sigmill::opencl
