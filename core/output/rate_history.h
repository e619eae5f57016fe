#pragma once

#include "model/progress.h"

#include <deque>

namespace sigmill {

/// A run at one moment, as the charts draw it.
struct RateSample {
    double seconds = 0;
    /// Records a second over about the last second, in the order of `Progress::devices`.
    std::vector<double> rates;
    Agreement agreement;
};

/// Turns a run's snapshots into rates over time, in memory that does not grow with the run.
class RateHistory {
public:
    static constexpr std::size_t maxSamples = 240;

    /// Returns whether that made a new sample. The `last` snapshot always does.
    bool add(const Progress& progress, bool last = false);

    const std::vector<RateSample>& samples() const { return samples_; }

private:
    /// Each sample has the page drawn anew, on a core that the job could use.
    static constexpr double shortestInterval = 0.18;

    struct Reading {
        double seconds = 0;
        std::vector<std::uint64_t> records;
    };

    std::deque<Reading> recent_{Reading{}};
    std::vector<RateSample> samples_;
    double interval_ = shortestInterval;
};

} // namespace sigmill
