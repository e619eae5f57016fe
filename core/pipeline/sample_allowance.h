#pragma once

#include <algorithm>

namespace sigmill::pipeline {

/// The time that one worker may spend on the cross-check's sample: a share of the time that it spends on other work.
class SampleAllowance {
public:
    /// Work includes waits, for a pipe or a kernel build, and those must not turn into long checks.
    void earn(double workSeconds) { seconds_ = std::min(seconds_ + workSeconds * shareOfTime, longestSeconds); }

    /// A round costs at most twice the last one, so that a pause of the process (Ctrl-Z) does not stop the sample for
    /// long. If rounds really become slower, the charge catches up within a few.
    void spend(double roundSeconds) {
        lastCharge_ = std::min(roundSeconds, 2 * lastCharge_ + jitterSeconds);
        seconds_ -= lastCharge_;
    }

    bool isLeft() const { return seconds_ > 0; }

private:
    static constexpr double shareOfTime = 0.04;
    static constexpr double longestSeconds = 0.01;
    static constexpr double jitterSeconds = 1e-4;

    double seconds_ = 0;
    double lastCharge_ = 0;
};

} // namespace sigmill::pipeline
