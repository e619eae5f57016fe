#include "output/report_chart.h"

#include "base/display.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sigmill {
namespace {

struct RateStep {
    double until = 0;
    double rate = 0;
};

/// Records are released in chunks, so a step spans several milestones to even that out.
std::vector<RateStep> rateSteps(std::span<const Milestone> timeline) {
    const std::size_t stride = timeline.size() / 40 + 3;
    std::vector<RateStep> steps;
    for (std::size_t first = 0, last = 0; first + 1 < timeline.size(); first = last) {
        last = first + 2 * stride < timeline.size() ? first + stride : timeline.size() - 1;
        // A saved run may hold any times, and the axes need finite rates.
        if (const double seconds = timeline[last].seconds - timeline[first].seconds; seconds > 1e-9)
            steps.push_back({timeline[last].seconds,
                             static_cast<double>(timeline[last].records - timeline[first].records) / seconds});
    }
    return steps;
}

/// 1, 2 or 5 times a power of ten, such that at most five of them cover `range`.
double tickDistance(double range) {
    const double power = std::pow(10, std::floor(std::log10(range / 5)));
    for (const double factor : {1, 2, 5})
        if (range <= 5 * factor * power)
            return factor * power;
    return 10 * power;
}

} // namespace

std::string throughputChart(std::span<const Milestone> timeline) {
    constexpr double left = 80;
    constexpr double right = 860;
    constexpr double top = 12;
    constexpr double bottom = 212;
    const std::vector<RateStep> steps = rateSteps(timeline);
    if (steps.empty())
        return {};
    const double seconds = steps.back().until;
    const double peak = std::max(std::ranges::max(steps, {}, &RateStep::rate).rate, 5.0);
    const double rateTick = tickDistance(peak);
    const auto rateTicks = static_cast<int>(std::ceil(peak / rateTick));
    const auto x = [&](double time) { return left + (right - left) * time / seconds; };
    const auto y = [&](double rate) { return bottom - (bottom - top) * rate / (rateTicks * rateTick); };

    std::string svg = R"(<svg viewBox="0 0 890 240" role="img" aria-label="Records a second over the run">)";
    for (int tick = 0; tick <= rateTicks; ++tick)
        svg += fmt::format(R"(<path class="grid" d="M{0} {1:.1f}H{2}"/><text x="{3}" y="{1:.1f}" dy="4" )"
                           R"(text-anchor="end">{4}</text>)",
                           left, y(tick * rateTick), right, left - 8, rateText(tick * rateTick));
    const double timeTick = tickDistance(seconds);
    for (int tick = 0; tick * timeTick <= seconds; ++tick)
        svg += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{:g} s</text>)", x(tick * timeTick),
                           bottom + 20, tick * timeTick);
    svg += fmt::format(R"(<path class="rate" d="M{} {})", left, bottom);
    for (const RateStep& step : steps)
        svg += fmt::format("V{:.1f}H{:.1f}", y(step.rate), x(step.until));
    return svg + fmt::format(R"(V{}"/></svg>)", bottom);
}

} // namespace sigmill
