// The `memory` stage: ordinary batches in host memory to verdicts, from as many threads as the engine asks for.
#include "bench/measurement.h"

#include <algorithm>
#include <atomic>

namespace sigmill {
namespace {

/// The pool in pieces of `size` attempts. The last one wraps round, so that every call is a full one.
std::vector<std::optional<Workload>> splitIntoCalls(const Pool& pool, std::size_t size, const std::stop_token& stop) {
    std::vector<std::optional<Workload>> workloads((pool.size() + size - 1) / size);
    runOnAllCores(
        workloads.size(), [&](std::size_t index) { workloads[index].emplace(pool, index * size, size); }, stop);
    return workloads;
}

} // namespace

void measureMemory(const Measurement& measurement) {
    const BatchHint batchHint = measurement.engine->batchHint(shapeOf(measurement.pool));
    const auto workloads = splitIntoCalls(measurement.pool, batchHint.attempts, measurement.stop);
    measurement.result.variant = measurement.engine->variant(workloads.front()->work());

    const Meter::Seconds window(measurement.repeatSeconds());
    Meter meter(batchHint.calls, benchRepeats, window, window / 2);
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    const auto keepCalling = [&](std::size_t caller) {
        try {
            for (Bytes accepted; !failed && !meter.finished();) {
                const Workload& workload = *workloads[next++ % workloads.size()];
                workload.verifyOn(*measurement.engine, accepted, measurement.stop);
                meter.add(static_cast<unsigned>(caller), workload.size());
            }
        } catch (...) {
            failed = true;
            throw;
        }
    };
    const auto show = [&](double) { measurement.show(meter.rates()); };
    runOnAllCores(batchHint.calls, keepCalling, measurement.stop, show, batchHint.calls);
}

} // namespace sigmill
