#pragma once

#include "output/summary.h"

#include <deque>

namespace sigmill::gui {

/// A run at one moment, as the charts draw it.
struct Sample {
    double seconds = 0;
    /// Records a second over about the last second, in the order of `Progress::devices`.
    std::vector<double> rates;
    Agreement agreement;
};

/// Turns a run's snapshots into rates over time, in memory that does not grow with the run.
class History {
public:
    static constexpr std::size_t maxSamples = 240;

    /// Returns whether that made a new sample. The `last` snapshot always does.
    bool add(const Progress& progress, bool last = false);

    const std::vector<Sample>& samples() const { return samples_; }
    /// Of all devices together, at the latest sample.
    double rate() const;

private:
    /// Each sample has the page drawn anew, on a core that the job could use.
    static constexpr double shortestInterval = 0.18;

    struct Reading {
        double seconds = 0;
        std::vector<std::uint64_t> records;
    };

    std::deque<Reading> recent_{Reading{}};
    std::vector<Sample> samples_;
    double interval_ = shortestInterval;
};

} // namespace sigmill::gui
