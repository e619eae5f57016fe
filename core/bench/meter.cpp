#include "bench/meter.h"

#include <algorithm>

namespace sigmill {

Meter::Meter(unsigned callers, unsigned windows, Seconds window, Seconds warmUp)
    : window_(window), warmUp_(warmUp), reached_(callers), counts_(windows) {}

void Meter::add(unsigned caller, std::size_t count, Time now) {
    const std::scoped_lock lock(mutex_);
    const Time begin = reached_[caller].value_or(now);
    // Clocks are coarse, and a call that took no time would count nowhere.
    const Time end = reached_[caller] ? std::max(now, begin + Seconds(1e-6)) : now;
    reached_[caller] = end;
    if (!origin_) {
        if (std::ranges::count(reached_, std::optional<Time>()) == 0)
            origin_ = now + warmUp_;
        return;
    }
    for (std::size_t window = 0; window < counts_.size(); ++window) {
        const Time opens = *origin_ + window_ * window;
        const Seconds overlap = std::min(end, opens + window_) - std::max(begin, opens);
        if (overlap.count() > 0)
            counts_[window] += static_cast<double>(count) * (overlap / (end - begin));
    }
}

std::vector<double> Meter::rates() const {
    const std::scoped_lock lock(mutex_);
    std::vector<double> rates;
    const std::optional<Time> slowest = std::ranges::min(reached_);
    while (origin_ && rates.size() < counts_.size() && slowest >= *origin_ + window_ * (rates.size() + 1))
        rates.push_back(counts_[rates.size()] / window_.count());
    return rates;
}

std::vector<double> steadyRates(std::span<const Milestone> course, std::uint64_t pass, unsigned most) {
    const auto timeAt = [&](std::uint64_t records) {
        const auto after = std::ranges::lower_bound(course.subspan(1), records, {}, &Milestone::records);
        const Milestone& before = after[-1];
        return before.seconds + (after->seconds - before.seconds) * static_cast<double>(records - before.records) /
                                    static_cast<double>(after->records - before.records);
    };
    const std::uint64_t steady = course.back().records - course.front().records;
    const std::uint64_t spans = std::clamp<std::uint64_t>(steady / pass, 1, most);
    const std::uint64_t span = steady < pass ? steady : steady / pass / spans * pass;
    std::vector<double> rates;
    for (std::uint64_t end = course.back().records; rates.size() < spans; end -= span)
        rates.push_back(static_cast<double>(span) / (timeAt(end) - timeAt(end - span)));
    return rates;
}

} // namespace sigmill
