#include "model/progress.h"

#include <functional>
#include <numeric>

namespace sigmill {

std::uint64_t Counts::records() const {
    return std::accumulate(byReason.begin(), byReason.end(), std::uint64_t{0});
}

std::uint64_t Counts::of(Verdict verdict) const {
    std::uint64_t count = 0;
    for (std::size_t reason = 0; reason < reasonCount; ++reason)
        count += verdictOf(static_cast<Reason>(reason)) == verdict ? byReason[reason] : 0;
    return count;
}

Counts& Counts::operator+=(const Counts& other) {
    std::ranges::transform(byReason, other.byReason, byReason.begin(), std::plus());
    selfKeyed += other.selfKeyed;
    return *this;
}

Agreement& Agreement::operator+=(const Agreement& other) {
    bothAccepted += other.bothAccepted;
    bothRejected += other.bothRejected;
    onlyDeviceAccepted += other.onlyDeviceAccepted;
    onlyOpenSslAccepted += other.onlyOpenSslAccepted;
    return *this;
}

std::string_view name(DeviceState state) {
    constexpr std::array<std::string_view, 5> names{"preparing", "ok", "resting", "failed", "wrong"};
    return names[static_cast<std::size_t>(state)];
}

} // namespace sigmill
