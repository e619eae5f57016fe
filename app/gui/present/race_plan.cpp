#include "present/race_plan.h"

#include "bench/input_stage.h"
#include "benchmark/result_store.h"
#include "benchmark/result_views.h"
#include "look/text.h"
#include "verify/inputs.h"
#include "verify/run_charts.h"
#include "work/race.h"

#include <QDateTime>

#include <algorithm>

namespace sigmill::gui {
namespace {

bool isRaceWork(const BenchCase& which, const RacePlan& plan, const BenchResults& own) {
    // Only a benchmark of these very files says how many records they have.
    if (plan.files)
        return std::ranges::any_of(own.results, [&](const BenchResult& result) {
            return result.input == inputTitle(plan.files->signatures) && BenchCase::of(result, own) == which;
        });
    const PoolSpec pool = racePool(plan.keyType);
    return which.realistic && which.keyType == pool.keyType && which.keys == pool.keyCount &&
           (pool.keyType != KeyType::Rsa || (which.bits == pool.bits && which.scheme == pool.scheme));
}

} // namespace

std::vector<Recording> recordedResults(const std::vector<ResultSet>& sets, const RacePlan& plan) {
    const auto sameWork = [&](const BenchCase& which) { return isRaceWork(which, plan, sets.front().content); };
    std::vector<Recording> recordings;
    for (const ResultSet& set : std::span(sets).subspan(1)) {
        std::vector<BenchCase> cases = casesOf({set});
        std::stable_partition(cases.begin(), cases.end(), sameWork);
        for (const BenchCase& which : cases)
            if (const auto results = bestResults(set, which, Stage::File);
                !results.empty() && trustedRate(*results.front()) > 0) {
                const BenchResult& best = *results.front();
                const BenchHost& host = set.content.host;
                recordings.push_back(
                    {.device = resultName(best),
                     .title = dotted({resultName(best), set.title(), dateLabel(best), which.title()}),
                     .origin = dotted({Ui::tr("%1 cores", nullptr, plural(host.cores)).arg(host.cores), shown(host.cpu),
                                       dateLabel(best),
                                       which.input.isEmpty() && !sameWork(which) ? which.title() : QString()}),
                     .colour = resultColour(sets, set, best),
                     .gpu = best.gpu,
                     .rate = best.perSecond,
                     .factor = speedUpOf(best, set.content).overOpenSsl,
                     .sameWork = sameWork(which),
                     .hourlyPrice = priceOf(host, best).hourly});
                break;
            }
    }
    return recordings;
}

std::optional<Recording> recordedRun(const RunFacts& run, const RacePlan& plan) {
    const Summary& summary = run.summary;
    QStringList devices;
    for (const DeviceShare& share : summary.devices)
        if (share.records > 0)
            devices << deviceLabel(share.id, share.name);
    if (averageRate(summary) <= 0 || summary.interrupted || summary.wrongAnswer || !summary.inputFailures.empty() ||
        run.signaturePaths.empty())
        return {};
    const QDateTime date = QDateTime::fromString(QString::fromStdString(run.date), Qt::ISODate).toLocalTime();
    return Recording{.device = devices.join(" + "),
                     .title = dotted({devices.join(" + "), Ui::tr("a run on %1").arg(shown(run.host)),
                                      date.toString("yyyy-MM-dd HH:mm:ss"), namesOf(run.signaturePaths)}),
                     .origin = dotted({shown(run.processor), date.toString("yyyy-MM-dd")}),
                     .colour = theme().openCl.back(),
                     .rate = averageRate(summary),
                     .sameWork =
                         plan.files && summary.totalBytes == plan.fileBytes &&
                         std::ranges::equal(run.signaturePaths, plan.files->signatures, {}, fileName, fileName)};
}

} // namespace sigmill::gui
