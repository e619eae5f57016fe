#include "bench/advice.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace sigmill {
namespace {

constexpr double secondsAnHour = 3600;
constexpr double secondsAYear = 365 * 24 * secondsAnHour;
constexpr double yearsOfService = 3;

/// The volumes at which an offer begins another hour or misses the deadline. Between them no choice changes.
std::vector<double> turningVolumes(std::span<const Offer> offers, double allowedSeconds) {
    std::vector<double> volumes;
    for (const Offer& offer : offers) {
        for (int hour = 0; hour * secondsAnHour < allowedSeconds; ++hour)
            volumes.push_back(offer.rate * hour * secondsAnHour);
        volumes.push_back(offer.rate * allowedSeconds);
    }
    std::ranges::sort(volumes);
    volumes.erase(std::unique(volumes.begin(), volumes.end()), volumes.end());
    return volumes;
}

} // namespace

double Need::allowedSeconds() const {
    return jobsAYear > 0 ? std::min(deadline, secondsAYear / jobsAYear) : deadline;
}

std::optional<Cost> costOf(const Offer& offer, const Need& need) {
    if (offer.rate <= 0)
        return {};
    std::optional<Cost> cost;
    if (const auto& hourly = offer.price.hourly)
        cost = {*hourly * std::ceil(need.volume / offer.rate / secondsAnHour) * std::max(need.jobsAYear, 1.0)};
    if (const auto& purchase = offer.price.purchase)
        if (const double amount = *purchase / (need.jobsAYear > 0 ? yearsOfService : 1); !cost || amount < cost->amount)
            cost = {amount, true};
    return cost;
}

const Offer* cheapestOffer(std::span<const Offer> offers, const Need& need) {
    const Offer* cheapest = nullptr;
    std::pair least{HUGE_VAL, 0.0};
    for (const Offer& offer : offers)
        if (const auto cost = costOf(offer, need);
            cost && offer.isEnoughFor(need) && std::pair{cost->amount, -offer.rate} < least) {
            cheapest = &offer;
            least = {cost->amount, -offer.rate};
        }
    return cheapest;
}

GpuThreshold gpuThreshold(std::span<const Offer> offers, Need need) {
    const auto isPriced = [&](bool gpu) {
        return std::ranges::any_of(offers, [&](const Offer& offer) { return offer.gpu == gpu && costOf(offer, need); });
    };
    GpuThreshold threshold{.byPrice = isPriced(true) && isPriced(false)};
    // Without prices, a CPU that is enough is taken to be the cheaper.
    std::vector<Offer> rivals(offers.begin(), offers.end());
    if (!threshold.byPrice)
        for (Offer& rival : rivals)
            rival.price = {.purchase = rival.gpu ? 1 : 0};

    const std::vector<double> volumes = turningVolumes(rivals, need.allowedSeconds());
    for (std::size_t index = 1; index < volumes.size(); ++index) {
        need.volume = (volumes[index - 1] + volumes[index]) / 2;
        if (const Offer* best = cheapestOffer(rivals, need))
            threshold.volume = best->gpu ? std::optional(threshold.volume.value_or(volumes[index - 1])) : std::nullopt;
    }
    return threshold;
}

} // namespace sigmill
