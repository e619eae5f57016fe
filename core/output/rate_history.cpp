#include "output/rate_history.h"

#include <algorithm>

namespace sigmill {

bool RateHistory::add(const Progress& progress, bool last) {
    // Verdicts come in batches, so a shorter span would chart the batches and not the devices.
    constexpr double span = 1.5;
    if (progress.seconds - recent_.back().seconds < (last ? 1e-9 : shortestInterval))
        return false;
    while (recent_.size() > 1 && progress.seconds - recent_[1].seconds >= span)
        recent_.pop_front();

    const Reading& then = recent_.front();
    Reading now{.seconds = progress.seconds};
    RateSample sample{.seconds = progress.seconds, .agreement = progress.agreement};
    for (const DeviceShare& device : progress.devices) {
        const std::size_t index = now.records.size();
        const std::uint64_t before = index < then.records.size() ? then.records[index] : 0;
        now.records.push_back(device.records);
        sample.rates.push_back(static_cast<double>(device.records - std::min(before, device.records)) /
                               (now.seconds - then.seconds));
    }
    recent_.push_back(std::move(now));

    // The newest sample is always the present; it stays for good once it is far enough from the one before.
    if (samples_.size() >= 2 && samples_.back().seconds - samples_[samples_.size() - 2].seconds < interval_)
        samples_.pop_back();
    if (samples_.size() == maxSamples) {
        for (std::size_t index = 1; index < maxSamples / 2; ++index)
            samples_[index] = std::move(samples_[2 * index]);
        samples_.resize(maxSamples / 2);
        interval_ *= 2;
    }
    samples_.push_back(std::move(sample));
    return true;
}

} // namespace sigmill
