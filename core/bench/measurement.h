// The ways to time an engine, one for each stage. All check every verdict and throw WrongAnswer at the first wrong one.
#pragma once

#include "bench/meter.h"
#include "bench/pool.h"
#include "bench/results.h"
#include "engines/engine.h"
#include "system/cores.h"

namespace sigmill {

inline constexpr unsigned benchRepeats = 5;

/// Consecutive records of a pool, as an engine takes them.
class Workload {
public:
    Workload(const Pool& pool, std::uint64_t first, std::size_t count);

    std::size_t size() const { return batch_.size(); }
    Work work() const { return {batch_, shape_, attempts_}; }

    /// Has `verify` fill `accepted`, which is only scratch space, and compares the answers with the expected ones.
    void check(Bytes& accepted, const std::function<void(ByteSpan)>& verify) const;
    void verifyOn(Engine& engine, Bytes& accepted, const std::stop_token& stop) const;

private:
    Batch batch_;
    Shape shape_;
    std::vector<std::uint32_t> attempts_;
    Bytes expected_;
    const unsigned cores_ = usableCores();
};

Shape shapeOf(const Pool& pool);
/// The error for a wrong verdict that the benchmark has found.
WrongAnswer wrongVerdict(bool expectedValid);

/// What is needed to measure one result, on an engine that is prepared for the pool's shape.
struct Measurement {
    std::shared_ptr<Engine> engine;
    const Pool& pool;
    /// The time that the repeats share.
    double seconds = 0;
    std::stop_token stop;
    BenchResult& result;
    /// Called whenever `result` has changed.
    std::function<void()> changed;

    double repeatSeconds() const { return seconds / benchRepeats; }
    /// Sets the result's figures from the rates of the repeats so far.
    void show(const std::vector<double>& rates) const;
};

double median(std::vector<double> values);
/// Sets a result's figures from the rates of its repeats.
void setRates(BenchResult& result, const std::vector<double>& rates);

void measureKernel(const Measurement& measurement);
void measureMemory(const Measurement& measurement);
/// Fills `BenchResult::batches`.
void measureBatches(const Measurement& measurement);

} // namespace sigmill
