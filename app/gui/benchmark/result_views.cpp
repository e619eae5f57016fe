#include "benchmark/result_views.h"
#include "model/device.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

Bar barOf(const BenchResult& result, const BenchResults& machine) {
    if (result.status != BenchStatus::Ok)
        return {.figure = troubleLabel(result), .footnote = sentence(result.detail)};
    if (result.perSecond <= 0)
        return {.figure = QStringLiteral("…")};
    const SpeedUp speedUp = speedUpOf(result, machine);
    QStringList factors;
    if (engineKind(result.device) == EngineKind::OpenSsl)
        factors << Ui::tr("the baseline");
    else if (speedUp.overOpenSsl)
        factors << factorLabel(*speedUp.overOpenSsl) + " OpenSSL";
    if (result.gpu && speedUp.overBestCpu)
        factors << Ui::tr("%1 best CPU").arg(factorLabel(*speedUp.overBestCpu));
    return {result.perSecond, result.min, result.max, rateLabel(result.perSecond), dotted(factors)};
}

void appendBarRows(std::vector<BarRow>& rows, const ResultSet& set, const BenchCase& which) {
    const std::size_t first = rows.size();
    std::vector<std::string> devices;
    for (const BenchResult& result : set.content.results) {
        if (BenchCase::of(result, set.content) != which)
            continue;
        const auto place = static_cast<std::size_t>(std::ranges::find(devices, result.device) - devices.begin());
        if (place == devices.size()) {
            devices.push_back(result.device);
            rows.push_back({.name = resultName(result),
                            .footnote = dotted({set.title(), result.smallPool() ? Ui::tr("small pool") : QString(),
                                                dateLabel(result)}),
                            .colour = resultColour(set, result),
                            .bars = std::vector<Bar>(allStages.size())});
            if (engineKind(result.device) != EngineKind::OpenCl)
                rows.back().bars[static_cast<std::size_t>(Stage::Kernel)].footnote = Ui::tr("OpenCL devices only");
        }
        if (Bar& bar = rows[first + place].bars[static_cast<std::size_t>(result.stage)]; result.perSecond >= bar.value)
            bar = barOf(result, set.content);
    }
}

std::vector<Cell> resultRow(const ResultSet& set, const BenchResult& result) {
    const bool measured = result.status == BenchStatus::Ok && result.perSecond > 0;
    const auto rate = [&](double value) { return measured ? rateLabel(value) : dash(); };
    const auto factor = [](std::optional<double> value) { return value ? factorLabel(*value) : dash(); };
    const SpeedUp speedUp = speedUpOf(result, set.content);
    const BenchHost& host = set.content.host;
    Cell machine(set.title());
    machine.tip = dotted({set.machine(), shown(host.system), "Sigmill " + shown(host.version)});
    Cell device(resultName(result));
    device.tip = dotted({shown(result.device), shown(result.name), shown(result.driver)});
    const bool fine = result.status == BenchStatus::Ok && !result.wrongAnswer;
    return {machine,
            device,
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

QColor resultColour(const ResultSet& set, const BenchResult& result) {
    const QColor colour = theme().device(result.device);
    return set.origin == ResultSet::Origin::Here ? colour : theme().tint(colour, 0.62F);
}

std::vector<BarColumn> stageColumns() {
    return {{stageLabel(Stage::Kernel), Ui::tr("Data already there")},
            {stageLabel(Stage::Memory), Ui::tr("With the transfers")},
            {stageLabel(Stage::File), Ui::tr("With parsing, hashing")}};
}

std::vector<BarRow> barRows(const std::vector<ResultSet>& sets) {
    std::vector<BarRow> rows;
    for (const BenchCase& which : casesOf(sets)) {
        const std::size_t first = rows.size();
        for (const ResultSet& set : sets)
            if (set.shown)
                appendBarRows(rows, set, which);
        rows[first].heading = which.title();
    }
    return rows;
}

Lines batchLines(const std::vector<ResultSet>& sets, const BenchCase& which, BatchMeasure measure) {
    const bool latency = measure == BatchMeasure::Latency;
    Lines lines{
        .x = {[](double batch) { return scaledLabel(batch, true); }, true},
        .y = {[latency](double value) { return latency ? durationLabel(value, true) : rateLabel(value, true); }, true},
        .dots = true,
        .remark = Ui::tr("against signatures in a batch"),
        .placeholder = Ui::tr("Tick “Batch sizes” under Options and start to measure this.")};
    const auto drawn = [&](const ResultSet& set, const BenchResult& result) {
        return set.shown && !result.batches.empty() && BenchCase::of(result, set.content) == which;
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
            Series series{.name = set.origin == ResultSet::Origin::Here ? device : device + " (" + set.title() + ')',
                          .colour = resultColour(set, result),
                          .pattern = engineKind(result.device) == EngineKind::OpenSsl
                                         ? Qt::DashLine
                                         : linePattern(result.gpu ? gpus++ : cpus++)};
            for (const BatchTiming& timing : result.batches)
                series.points.emplace_back(static_cast<double>(timing.batch),
                                           latency ? timing.seconds : timing.perSecond());
            lines.series.push_back(std::move(series));
            if (const auto batch = overtakingBatch(result, set.content); batch && !lines.marker)
                lines.marker = {static_cast<double>(*batch),
                                Ui::tr("%1\novertakes the CPU\nat %2 a batch").arg(device, countLabel(*batch))};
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
