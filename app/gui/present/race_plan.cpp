#include "present/race_plan.h"

#include "bench/input_stage.h"
#include "benchmark/ranking.h"
#include "look/text.h"
#include "work/race.h"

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

} // namespace sigmill::gui
