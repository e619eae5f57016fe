#include "pipeline/sharing.h"

#include <algorithm>
#include <functional>

namespace sigmill::pipeline {
namespace {

/// How long a core computes before it looks whether an accelerator has room again.
constexpr double shortSliceSeconds = 0.005;
constexpr std::size_t fewestSliceAttempts = 64;
/// The queue that keeps the quickest device from ever running dry.
constexpr double longestQueueSeconds = 0.02;
/// A device that loses every contest still works for this share of the time, in case it was misjudged.
constexpr double trialLoad = 0.005;
constexpr double namedTrialLoad = 0.02;

/// A full call, or all that is left if that is little more.
std::size_t fullSlice(const Contender& contender, const Demand& demand) {
    const std::size_t full = std::max<std::size_t>(contender.appetite.attempts, 1);
    return demand.attempts <= full + full / 2 ? demand.attempts : full;
}

std::size_t shortSlice(const Contender& contender, const Demand& demand) {
    if (contender.placement != Placement::Inline)
        return fullSlice(contender, demand);
    const auto attempts = static_cast<std::size_t>(contender.rate / demand.cores * shortSliceSeconds);
    return std::min(std::max(attempts, fewestSliceAttempts), fullSlice(contender, demand));
}

double secondsToFinish(const Contender& contender, const Demand& demand) {
    return static_cast<double>(contender.backlog + fullSlice(contender, demand)) / contender.rate;
}

/// The eligible contender of the least cost, or null.
template <typename Eligible, typename Cost>
const Contender* cheapest(std::span<const Contender> contenders, Eligible eligible, Cost cost) {
    const Contender* best = nullptr;
    for (const Contender& contender : contenders)
        if (std::invoke(eligible, contender) && (!best || std::invoke(cost, contender) < std::invoke(cost, *best)))
            best = &contender;
    return best;
}

std::optional<Slice> trialSlice(std::span<const Contender> contenders, const Demand& demand) {
    const auto due = [](const Contender& one) {
        return one.calls == 0 && (one.rate == 0 || one.load < (one.named ? namedTrialLoad : trialLoad));
    };
    const Contender* next = cheapest(contenders, due, &Contender::rate);
    if (!next)
        return std::nullopt;
    // Even the smallest job has something for each new device.
    const auto untried = std::ranges::count_if(contenders, [&](const auto& one) { return due(one) && one.rate == 0; });
    const std::size_t share = demand.attempts / static_cast<std::size_t>(std::max<std::ptrdiff_t>(untried, 1));
    return Slice{next->device, std::clamp<std::size_t>(share, 1, shortSlice(*next, demand)), true};
}

} // namespace

Slice chooseSlice(std::span<const Contender> contenders, const Demand& demand) {
    if (contenders.size() == 1)
        return {contenders.front().device, fullSlice(contenders.front(), demand)};
    if (const auto trial = trialSlice(contenders, demand))
        return *trial;

    const Contender& quickest = *std::ranges::max_element(contenders, {}, &Contender::rate);
    const auto finish = [&](const Contender& one) { return secondsToFinish(one, demand); };
    const auto accelerator = [](const Contender& one) {
        return one.placement == Placement::Accelerator && one.rate > 0;
    };
    const auto hasRoom = [&](const Contender& one) {
        if (!accelerator(one))
            return false;
        if (&one == &quickest)
            return one.calls < one.appetite.calls || finish(one) < longestQueueSeconds;
        // Verdicts leave in order, so a slow answer would stop the quickest device once it has used up the look-ahead.
        return one.calls < one.appetite.calls &&
               finish(one) < static_cast<double>(demand.lookAhead) / quickest.rate / 2;
    };
    if (const Contender* chosen = cheapest(contenders, hasRoom, finish))
        return {chosen->device, fullSlice(*chosen, demand)};

    const auto onCpu = [](const Contender& one) { return one.placement != Placement::Accelerator && one.rate > 0; };
    const auto namedOnCpu = [&](const Contender& one) { return onCpu(one) && one.named; };
    const Contender* chosen = cheapest(contenders, namedOnCpu, &Contender::load);
    if (!chosen)
        chosen = cheapest(contenders, onCpu, [](const Contender& one) { return -one.rate; });
    if (chosen)
        return {chosen->device, accelerator(quickest) ? shortSlice(*chosen, demand) : fullSlice(*chosen, demand)};

    chosen = cheapest(contenders, accelerator, finish);
    if (!chosen)
        chosen = &*std::ranges::min_element(contenders, {}, &Contender::calls);
    return {chosen->device, shortSlice(*chosen, demand)};
}

} // namespace sigmill::pipeline
