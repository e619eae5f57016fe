#include "verify/run_charts.h"

#include "look/theme.h"

#include <numeric>

namespace sigmill::gui {
namespace {

Axis timeAxis(bool live) {
    return {.label = [](double seconds) { return durationLabel(seconds, true); }, .reach = live ? 5 : 1e-3};
}

Series deviceSeries(std::span<const RateSample> samples, const Progress& progress, std::size_t index) {
    const DeviceShare& device = progress.devices[index];
    Series series{.name = deviceLabel(device.id, device.name), .colour = theme().device(device.id)};
    for (const RateSample& sample : samples)
        series.points.emplace_back(sample.seconds, index < sample.rates.size() ? sample.rates[index] : 0);
    // The first sample is the rate since the start, which is most of a short run.
    series.points.insert(series.points.begin(), {0, series.points.front().y()});
    return series;
}

} // namespace

double averageRate(const Progress& progress) {
    std::uint64_t decided = 0;
    for (const DeviceShare& device : progress.devices)
        decided += device.records;
    return progress.seconds > 0 ? static_cast<double>(decided) / progress.seconds : 0;
}

double latestRate(std::span<const RateSample> samples) {
    return samples.empty() ? 0 : std::reduce(samples.back().rates.begin(), samples.back().rates.end());
}

Lines throughputLines(std::span<const RateSample> samples, const Progress& progress, bool live) {
    Lines lines{.x = timeAxis(live),
                .y = {.label = [](double rate) { return rateLabel(rate, true); }},
                .placeholder =
                    live ? Ui::tr("The devices are getting ready…") : Ui::tr("No signature reached a device.")};
    std::vector<double> levels;
    for (std::size_t index = 0; index < progress.devices.size() && !samples.empty(); ++index) {
        if (progress.devices[index].records == 0)
            continue;
        Series series = deviceSeries(samples, progress, index);
        const double average = static_cast<double>(progress.devices[index].records) / progress.seconds;
        series.value = rateLabel(live ? series.points.back().y() : average);
        series.pattern = linePattern(lines.series.size());
        levels.push_back(std::ranges::max(series.points, {}, &QPointF::y).y());
        lines.series.push_back(std::move(series));
    }
    if (lines.series.empty())
        return lines;
    lines.y.logarithmic = needsLogScale(levels);
    lines.remark = lines.y.logarithmic ? Ui::tr("logarithmic scale") : QString();
    for (Series& series : lines.series)
        series.filled = !lines.y.logarithmic;
    return lines;
}

Lines agreementLines(std::span<const RateSample> samples, const Progress& progress, bool live) {
    Lines lines{.x = timeAxis(live),
                .y = {.label = [](double count) { return scaledLabel(count, true); }, .reach = 3},
                .placeholder = Ui::tr("Nothing has been cross-checked. OpenSSL’s own verdicts never count.")};
    if (progress.agreement.crossChecked() == 0)
        return lines;
    const auto over = [&](std::uint64_t (Agreement::*count)() const) {
        std::vector<QPointF> points{{0, 0}};
        for (const RateSample& sample : samples)
            points.emplace_back(sample.seconds, static_cast<double>((sample.agreement.*count)()));
        return points;
    };
    lines.series = {{Ui::tr("Confirmed"), countLabel(progress.agreement.confirmed()), theme().good, Qt::SolidLine, true,
                     over(&Agreement::confirmed)},
                    {Ui::tr("Disagreeing"), countLabel(progress.agreement.disagreements()), theme().bad, Qt::DashLine,
                     false, over(&Agreement::disagreements)}};
    return lines;
}

} // namespace sigmill::gui
