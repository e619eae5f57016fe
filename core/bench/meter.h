#pragma once

#include "output/summary.h"

#include <chrono>
#include <mutex>
#include <optional>
#include <vector>

namespace sigmill {

/// Turns the calls of threads that never pause into one rate for each of several equal, consecutive windows of time.
/// A call counts in each window by the part of its duration that lies there, so neither the start nor the end of a
/// run, nor the size of a call, biases a rate. The first window opens a warm-up after each caller's first call.
/// Thread-safe.
class Meter {
public:
    using Seconds = std::chrono::duration<double>;
    using Time = std::chrono::time_point<std::chrono::steady_clock, Seconds>;

    Meter(unsigned callers, unsigned windows, Seconds window, Seconds warmUp);

    /// `caller` has verified `count` records since its last call to this.
    void add(unsigned caller, std::size_t count, Time now = std::chrono::steady_clock::now());

    /// Records a second in each window that every caller has left.
    std::vector<double> rates() const;
    bool finished() const { return rates().size() == counts_.size(); }

private:
    Seconds window_;
    Seconds warmUp_;
    mutable std::mutex mutex_;
    std::vector<std::optional<Time>> reached_;
    std::optional<Time> origin_;
    std::vector<double> counts_;
};

/// The rates of up to `most` equal, consecutive spans at the end of a job that read `pass` records again and again.
/// They begin after the first milestone, and each covers whole passes, so that all hold the same mix of records. If not
/// one pass is left, the rest is a single span. The milestones must rise, and there must be two.
std::vector<double> steadyRates(std::span<const Milestone> course, std::uint64_t pass, unsigned most);

} // namespace sigmill
