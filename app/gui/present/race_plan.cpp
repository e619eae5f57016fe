#include "present/race_plan.h"

#include "bench/input_stage.h"
#include "benchmark/ranking.h"
#include "look/text.h"
#include "verify/inputs.h"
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
        const std::vector<ResultSet> alone{set};
        std::vector<BenchCase> cases = casesOf(alone);
        std::stable_partition(cases.begin(), cases.end(), sameWork);
        for (const BenchCase& which : cases)
            if (const std::vector<Rank> ranks = rankDevices(alone, which, 1);
                !ranks.empty() && ranks.front().rate > 0) {
                const BenchResult& best = *ranks.front().result;
                recordings.push_back({resultName(best), dotted({set.title(), dateLabel(best)}), which.title(),
                                      best.perSecond, sameWork(which)});
                break;
            }
    }
    return recordings;
}

std::optional<Recording> recordedRun(const RunFacts& run, const RacePlan& plan) {
    const Summary& summary = run.summary;
    QStringList devices;
    std::uint64_t decided = 0;
    for (const DeviceShare& share : summary.devices)
        if (share.records > 0) {
            devices << deviceLabel(share.id, share.name);
            decided += share.records;
        }
    if (decided == 0 || summary.seconds <= 0 || summary.interrupted || summary.wrongAnswer ||
        !summary.inputFailures.empty() || run.signaturePaths.empty())
        return {};
    const QDateTime date = QDateTime::fromString(QString::fromStdString(run.date), Qt::ISODate).toLocalTime();
    return Recording{devices.join(" + "),
                     dotted({Ui::tr("a run on %1").arg(shown(run.host)), date.toString("yyyy-MM-dd HH:mm")}),
                     namesOf(run.signaturePaths), static_cast<double>(decided) / summary.seconds,
                     plan.files && summary.totalBytes == plan.fileBytes &&
                         std::ranges::equal(run.signaturePaths, plan.files->signatures, {}, fileName, fileName)};
}

} // namespace sigmill::gui
