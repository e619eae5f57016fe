// The `kernel` stage: one large piece of work that stays on the device, timed by the device.
#include "base/stopwatch.h"
#include "bench/measurement.h"

#include <algorithm>

namespace sigmill {
namespace {

/// Whole calls' worth of attempts, so that no launch runs half empty: enough to hold the pool, or on a slow device as
/// many as run in a fraction of a second, or on a small one as many as fit.
std::size_t residentAttempts(const Measurement& measurement) {
    constexpr double longestRun = 0.5;
    const std::size_t call = measurement.engine->batchHint(shapeOf(measurement.pool)).attempts;
    const Workload trial(measurement.pool, 0, call);
    Bytes accepted;
    trial.verifyOn(*measurement.engine, accepted, measurement.stop);
    const pipeline::Stopwatch clock;
    trial.verifyOn(*measurement.engine, accepted, measurement.stop);
    const double affordable = longestRun / clock.seconds();
    const std::size_t wholePool = (measurement.pool.size() + call - 1) / call;
    return std::min(call * std::clamp<std::size_t>(static_cast<std::size_t>(affordable), 1, wholePool),
                    measurement.engine->mostResident(shapeOf(measurement.pool)));
}

} // namespace

void measureKernel(const Measurement& measurement) {
    const Workload workload(measurement.pool, 0, residentAttempts(measurement));
    const Work work = workload.work();
    const auto resident = measurement.engine->makeResident(work, measurement.stop);
    if (!resident) {
        measurement.result.status = BenchStatus::Unsupported;
        measurement.result.detail = Note(PHRASE("core", "This device has no memory of its own."));
        return;
    }
    measurement.result.variant = measurement.engine->variant(work);
    measurement.result.pool = std::min(workload.size(), measurement.pool.size());

    Bytes accepted;
    const auto rateOver = [&](double seconds) {
        const auto deadline = std::chrono::steady_clock::now() + Meter::Seconds(seconds);
        double onDevice = 0;
        std::size_t verified = 0;
        do {
            throwIfStopped(measurement.stop);
            workload.check(accepted, [&](ByteSpan answers) { onDevice += resident->run(answers, measurement.stop); });
            verified += workload.size();
        } while (std::chrono::steady_clock::now() < deadline);
        return static_cast<double>(verified) / onDevice;
    };

    rateOver(measurement.repeatSeconds() / 2);
    std::vector<double> rates;
    while (rates.size() < benchRepeats) {
        rates.push_back(rateOver(measurement.repeatSeconds()));
        measurement.show(rates);
    }
}

} // namespace sigmill
