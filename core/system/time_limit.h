#pragma once

#include <algorithm>
#include <chrono>

namespace sigmill {

/// A limit on a wait that leaves out the time in which the process was suspended, as by Ctrl-Z or a job scheduler.
class TimeLimit {
public:
    using Clock = std::chrono::steady_clock;

    /// The waiter asks at least this often. A much longer gap is taken for a pause.
    static constexpr std::chrono::milliseconds beat{20};

    explicit TimeLimit(std::chrono::milliseconds limit, Clock::time_point now = Clock::now())
        : left_(limit), asked_(now) {}

    bool hasPassed(Clock::time_point now = Clock::now()) {
        left_ -= std::min<Clock::duration>(now - asked_, 10 * beat);
        asked_ = now;
        return left_ <= Clock::duration::zero();
    }

private:
    Clock::duration left_;
    Clock::time_point asked_;
};

} // namespace sigmill
