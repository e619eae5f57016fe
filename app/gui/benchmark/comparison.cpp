#include "benchmark/comparison.h"

#include "bench/pool.h"
#include "look/text.h"

#include <QDateTime>

#include <algorithm>

namespace sigmill::gui {
namespace {

/// The CPU engines' results for the same workload and stage, which may include `result` itself.
std::vector<const BenchResult*> cpuResultsLike(const BenchResult& result, const BenchResults& machine) {
    std::vector<const BenchResult*> cpuResults;
    for (const BenchResult& other : machine.results)
        if (!other.gpu && other.status == BenchStatus::Ok && other.perSecond > 0 && other.stage != Stage::Kernel &&
            other.isComparableTo(result))
            cpuResults.push_back(&other);
    return cpuResults;
}

/// The rate at the largest batch size that was timed and is not above `batch`, or 0.
double rateUpTo(const BenchResult& result, std::size_t batch) {
    const auto after = std::ranges::upper_bound(result.batches, batch, {}, &BatchTiming::batch);
    return after == result.batches.begin() ? 0 : std::prev(after)->perSecond();
}

} // namespace

QString ResultSet::title() const {
    if (origin == Origin::Here)
        return Ui::tr("This machine");
    return origin == Origin::Reference
               ? Ui::tr("Reference %1").arg(content.host.name.empty() ? name : gui::shown(content.host.name))
               : name;
}

QString ResultSet::machineName() const {
    return origin == Origin::Here || content.host.name.empty() ? title() : gui::shown(content.host.name);
}

double trustedRate(const BenchResult& result) {
    return result.status == BenchStatus::Ok && !result.wrongAnswer ? result.perSecond : 0;
}

QString ResultSet::machine() const {
    const BenchHost& host = content.host;
    return dotted({title(), origin == Origin::Reference ? QString() : gui::shown(host.name), gui::shown(host.cpu),
                   Ui::tr("%1 cores", nullptr, plural(host.cores)).arg(host.cores)});
}

QString dateLabel(const BenchResult& result) {
    const QDateTime date = QDateTime::fromString(QString::fromStdString(result.date), Qt::ISODate);
    return date.isValid() ? date.toLocalTime().date().toString(Qt::ISODate) : Ui::tr("undated");
}

QString resultName(const BenchResult& result) {
    return result.gpu && !result.name.empty() ? shown(result.name) : deviceLabel(result.device, result.name);
}

QString troubleLabel(const BenchResult& result) {
    if (result.wrongAnswer)
        return Ui::tr("Gave a wrong answer");
    return result.status == BenchStatus::Failed ? Ui::tr("Failed") : Ui::tr("Not supported");
}

QString stageLabel(Stage stage) {
    constexpr std::array labels{Ui::phrase("Kernel"), Ui::phrase("From memory"), Ui::phrase("From a file")};
    return labels[static_cast<std::size_t>(stage)].text();
}

BenchCase BenchCase::of(const BenchResult& result, const BenchResults& machine) {
    if (result.input.empty())
        return {result.keyType, result.bits, result.scheme,
                result.pool > 0 && result.keys >= result.pool ? 0 : result.keys, result.realistic};
    // A device that failed has counted none.
    BenchCase which{.input = fileName(result.input)};
    for (const BenchResult& other : machine.results)
        if (other.input == result.input)
            which.records = std::max(which.records, other.pool);
    return which;
}

QString BenchCase::title() const {
    if (!input.isEmpty())
        return dotted({input, Ui::tr("records: %1").arg(countLabel(records))});
    return dotted(
        {shown(keyTitle({.bits = bits, .keyType = keyType})), schemeLabel(scheme),
         keys == 0 ? Ui::tr("a new key each time") : Ui::tr("%1 keys", nullptr, plural(keys)).arg(countLabel(keys)),
         realistic ? QString() : Ui::tr("short messages")});
}

std::vector<BenchCase> casesOf(const std::vector<ResultSet>& sets) {
    std::vector<BenchCase> cases;
    for (const ResultSet& set : sets)
        for (const BenchResult& result : set.content.results)
            if (set.shown && std::ranges::count(cases, BenchCase::of(result, set.content)) == 0)
                cases.push_back(BenchCase::of(result, set.content));
    std::stable_partition(cases.begin(), cases.end(),
                          [](const BenchCase& which) { return which.realistic || which.bits == 0; });
    return cases;
}

std::vector<const BenchResult*> bestResults(const ResultSet& set, const BenchCase& which, Stage stage) {
    std::vector<const BenchResult*> best;
    for (const BenchResult& result : set.content.results) {
        if (result.stage != stage || BenchCase::of(result, set.content) != which)
            continue;
        const auto same =
            std::ranges::find_if(best, [&](const BenchResult* other) { return other->isSameDevice(result); });
        if (same == best.end())
            best.push_back(&result);
        else if (trustedRate(result) > trustedRate(**same))
            *same = &result;
    }
    std::ranges::stable_sort(best, std::greater(), [](const BenchResult* result) { return trustedRate(*result); });
    return best;
}

SpeedUp speedUpOf(const BenchResult& result, const BenchResults& machine) {
    SpeedUp speedUp;
    if (result.status != BenchStatus::Ok || result.perSecond <= 0)
        return speedUp;
    if (const auto baseline = openSslRateFor(result, machine))
        speedUp.overOpenSsl = result.perSecond / *baseline;
    for (const BenchResult* cpu : cpuResultsLike(result, machine)) {
        const double factor = result.perSecond / cpu->perSecond;
        speedUp.overBestCpu = std::min(factor, speedUp.overBestCpu.value_or(factor));
    }
    return speedUp;
}

std::optional<std::size_t> overtakingBatch(const BenchResult& result, const BenchResults& machine) {
    if (!result.gpu)
        return {};
    const std::vector<const BenchResult*> cpuResults = cpuResultsLike(result, machine);
    std::optional<std::size_t> from;
    for (const BatchTiming& timing : result.batches) {
        double best = 0;
        for (const BenchResult* cpu : cpuResults)
            best = std::max(best, rateUpTo(*cpu, timing.batch));
        from = best > 0 && timing.perSecond() > best ? std::optional(from.value_or(timing.batch)) : std::nullopt;
    }
    return from;
}

} // namespace sigmill::gui
