#include "benchmark/result_views.h"

#include "model/device.h"

#include <algorithm>
#include <set>

namespace sigmill::gui {
namespace {

QString speedUpLabel(const BenchResult& result, const BenchResults& machine) {
    if (engineKind(result.device) == EngineKind::OpenSsl)
        return Ui::tr("the baseline");
    const SpeedUp speedUp = speedUpOf(result, machine);
    return dotted(
        {speedUp.overOpenSsl ? factorLabel(*speedUp.overOpenSsl) + " OpenSSL" : QString(),
         result.gpu && speedUp.overBestCpu ? Ui::tr("%1 best CPU").arg(factorLabel(*speedUp.overBestCpu)) : QString()});
}

Bar barOf(const ResultSet& set, const BenchResult& result, const QColor& colour) {
    const QString origin = dotted({set.title(), result.smallPool() ? Ui::tr("small pool") : QString()});
    if (result.status != BenchStatus::Ok || result.wrongAnswer)
        return {.name = resultName(result), .origin = origin, .figure = troubleLabel(result)};
    return {resultName(result),
            origin,
            colour,
            result.perSecond,
            result.min,
            result.max,
            result.perSecond > 0 ? rateLabel(result.perSecond) : QStringLiteral("…"),
            speedUpLabel(result, set.content)};
}

std::vector<Cell> resultRow(const ResultSet& set, const BenchResult& result) {
    const bool measured = result.status == BenchStatus::Ok && result.perSecond > 0;
    const auto rate = [&](double value) { return measured ? rateLabel(value) : dash(); };
    const auto factor = [](std::optional<double> value) { return value ? factorLabel(*value) : dash(); };
    const SpeedUp speedUp = speedUpOf(result, set.content);
    const BenchHost& host = set.content.host;
    const bool fine = result.status == BenchStatus::Ok && !result.wrongAnswer;
    return {{set.title(), Tone::Plain, dotted({set.machine(), shown(host.system), "Sigmill " + shown(host.version)})},
            {resultName(result), Tone::Plain, dotted({shown(result.device), shown(result.name), shown(result.driver)})},
            BenchCase::of(result, set.content).title(),
            stageLabel(result.stage),
            rate(result.perSecond),
            {rate(result.min), Tone::Quiet},
            {rate(result.max), Tone::Quiet},
            factor(speedUp.overOpenSsl),
            factor(speedUp.overBestCpu),
            {dateLabel(result), Tone::Quiet},
            {shown(host.cpu), Tone::Quiet},
            {dotted({fine ? QString() : troubleLabel(result), sentence(result.detail), shown(result.variant),
                     result.smallPool() ? Ui::tr("small pool") : QString(), shown(result.driver)}),
             fine || result.status == BenchStatus::Unsupported ? Tone::Quiet : Tone::Bad}};
}

} // namespace

QColor resultColour(const std::vector<ResultSet>& sets, const ResultSet& set, const BenchResult& result) {
    const Theme& colours = theme();
    if (set.origin == ResultSet::Origin::Here)
        return colours.device(result.device);
    // The first is for a device that this machine may yet measure.
    std::vector<QColor> hues(colours.openCl.begin() + 1, colours.openCl.end());
    for (const BenchResult& own : sets.front().content.results)
        std::erase(hues, colours.device(own.device));
    if (hues.empty())
        hues = {colours.good};
    // From the end, so that the references keep theirs when a file is opened. Past the last hue, all come again turned.
    const auto machine = static_cast<std::size_t>(&sets.back() - &set);
    const QColor base = hues[machine % hues.size()];
    const int turn = 29 * static_cast<int>(machine / hues.size());
    const QColor hue = QColor::fromHsv((base.hue() + turn) % 360, base.saturation(), base.value());

    const auto order = [](const BenchResult& one) { return std::pair(one.device == openSslId, one.device); };
    std::set<std::string> before;
    for (const BenchResult& other : set.content.results)
        if (order(other) < order(result))
            before.insert(other.device);
    return colours.tint(hue, 1 / (1 + 0.6F * static_cast<float>(before.size())));
}

std::vector<Bar> stageBars(const std::vector<ResultSet>& sets, const BenchCase& which, Stage stage) {
    std::vector<Bar> bars;
    for (const ResultSet& set : sets)
        for (const BenchResult* result : set.shown ? bestResults(set, which, stage) : std::vector<const BenchResult*>())
            bars.push_back(barOf(set, *result, resultColour(sets, set, *result)));
    std::ranges::stable_sort(bars, std::greater(), &Bar::value);
    return bars;
}

Lines batchLines(const std::vector<ResultSet>& sets, const BenchCase& which, BatchMeasure measure) {
    const bool latency = measure == BatchMeasure::Latency;
    Lines lines{
        .x = {[](double batch) { return scaledLabel(batch, true); }, true},
        .y = {[latency](double value) { return latency ? durationLabel(value, true) : rateLabel(value, true); }, true},
        .dots = true,
        .remark = Ui::tr("against signatures in a batch"),
        .placeholder = Ui::tr("Tick “Batch sizes” under “What to measure” and start to measure this.")};
    const auto drawn = [&](const ResultSet& set, const BenchResult& result) {
        // The references' OpenSSL would crowd out the lines that matter.
        return set.shown && !result.batches.empty() && BenchCase::of(result, set.content) == which &&
               (result.device != openSslId || set.origin != ResultSet::Origin::Reference);
    };
    // GPUs get the first patterns, which are the boldest.
    std::size_t gpus = 0;
    std::size_t cpus = 0;
    for (const ResultSet& set : sets)
        for (const BenchResult& result : set.content.results)
            cpus += result.gpu && drawn(set, result) ? 1 : 0;
    for (const ResultSet& set : sets)
        for (const BenchResult& result : set.content.results) {
            if (!drawn(set, result))
                continue;
            const QString device = deviceLabel(result.device, result.name);
            Series series{.name =
                              set.origin == ResultSet::Origin::Here ? device : device + " (" + set.machineName() + ')',
                          .colour = resultColour(sets, set, result),
                          .pattern = engineKind(result.device) == EngineKind::OpenSsl
                                         ? Qt::DashLine
                                         : linePattern(result.gpu ? gpus++ : cpus++)};
            for (const BatchTiming& timing : result.batches)
                series.points.emplace_back(static_cast<double>(timing.batch),
                                           latency ? timing.seconds : timing.perSecond());
            lines.series.push_back(std::move(series));
            if (const auto batch = overtakingBatch(result, set.content); batch && !lines.marker)
                lines.marker = {static_cast<double>(*batch),
                                Ui::tr("%1\novertakes the CPU\nat %2 a batch")
                                    .arg(set.origin == ResultSet::Origin::Reference ? set.machineName() : device,
                                         countLabel(*batch))};
        }
    return lines;
}

std::vector<Column> resultColumns() {
    return {{Ui::phrase("Machine")},
            {Ui::phrase("Device")},
            {Ui::phrase("Workload")},
            {Ui::phrase("Stage")},
            {Ui::phrase("Median"), true},
            {Ui::phrase("Slowest"), true},
            {Ui::phrase("Quickest"), true},
            {Ui::phrase("× OpenSSL"), true},
            {Ui::phrase("× best CPU"), true},
            {Ui::phrase("Date")},
            {Ui::phrase("CPU")},
            {Ui::phrase("Notes")}};
}

TextTable::Rows resultRows(const std::vector<ResultSet>& sets) {
    TextTable::Rows rows;
    for (const BenchCase& which : casesOf(sets))
        for (const ResultSet& set : sets)
            for (const BenchResult& result : set.content.results)
                if (set.shown && BenchCase::of(result, set.content) == which)
                    rows.push_back(resultRow(set, result));
    return rows;
}

} // namespace sigmill::gui
