// The time from handing over one batch to having all its verdicts, on as many threads as help.
#include "bench/measurement.h"

#include <algorithm>
#include <atomic>
#include <barrier>
#include <future>

namespace sigmill {
namespace {

/// The median time of a batch that `callers` waiting threads share, after a warm-up. Waking them is part of it.
double batchSeconds(const Measurement& measurement, std::size_t size, unsigned callers, std::size_t largestCall) {
    const std::size_t callSize = std::min((size + callers - 1) / callers, largestCall);
    std::vector<Workload> calls;
    for (std::size_t first = 0; first < size; first += callSize)
        calls.emplace_back(measurement.pool, first, std::min(callSize, size - first));

    std::array<std::chrono::steady_clock::time_point, benchRepeats + 1> ends;
    std::size_t round = 0;
    std::atomic<std::size_t> next = 0;
    std::barrier allDone(callers, [&]() noexcept {
        ends[round++] = std::chrono::steady_clock::now();
        next = 0;
    });
    const auto takePart = [&] {
        try {
            for (Bytes accepted; round < ends.size(); allDone.arrive_and_wait())
                for (std::size_t call = next++; call < calls.size(); call = next++)
                    calls[call].verifyOn(*measurement.engine, accepted, measurement.stop);
        } catch (...) {
            allDone.arrive_and_drop();
            throw;
        }
    };
    std::vector<std::future<void>> threads(callers);
    std::ranges::generate(threads, [&] { return std::async(std::launch::async, takePart); });
    for (auto& thread : threads)
        thread.get();

    std::vector<double> seconds(benchRepeats);
    for (std::size_t repeat = 0; repeat < benchRepeats; ++repeat)
        seconds[repeat] = std::chrono::duration<double>(ends[repeat + 1] - ends[repeat]).count();
    return median(seconds);
}

} // namespace

void measureBatches(const Measurement& measurement) {
    constexpr double longestBatch = 0.05;
    constexpr unsigned growth = 4;
    const BatchHint batchHint = measurement.engine->batchHint(shapeOf(measurement.pool));
    unsigned callers = 1;
    double seconds = 0;
    for (std::size_t size = 1; size <= fullPoolSize && seconds <= longestBatch; size *= growth) {
        seconds = batchSeconds(measurement, size, callers, batchHint.attempts);
        while (callers < std::min<std::size_t>(batchHint.calls, size)) {
            const unsigned more = std::min(callers * growth, batchHint.calls);
            const double shared = batchSeconds(measurement, size, more, batchHint.attempts);
            if (shared >= seconds)
                break;
            seconds = shared;
            callers = more;
        }
        measurement.result.batches.push_back({size, seconds});
        measurement.changed();
    }
}

} // namespace sigmill
