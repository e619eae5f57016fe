#include "present/cost_scene.h"

#include "benchmark/ranking.h"

#include <algorithm>
#include <cmath>

namespace sigmill::gui {

CostScene::CostScene(const RaceScene& race, RacePlan plan)
    : Scene("costScene"), race_(race), plan_(std::move(plan)), words_(paragraph("sceneText")),
      track_(new Track("costTrack")) {
    QLabel* title = paragraph("sceneTitle");
    title->setText(Ui::tr("%1 signatures, every day").arg(countLabel(static_cast<std::uint64_t>(plan_.volume))));
    arrange(title, words_, column({{track_, 1}}));
}

std::vector<TrackLane> CostScene::times() const {
    const Need daily{.volume = plan_.volume, .jobsAYear = 365};
    const Recording recording = plan_.recording.value_or(Recording());
    std::vector<TrackLane> lanes = race_.standings();
    std::erase_if(lanes,
                  [&](const TrackLane& lane) { return lane.value <= 0 || (lane.recorded && !recording.sameWork); });
    for (TrackLane& lane : lanes) {
        const std::optional<Cost> cost =
            costOf({.rate = lane.value, .price = {lane.recorded ? recording.hourlyPrice : plan_.hourlyPrice}}, daily);
        lane.value = daily.volume / lane.value;
        lane.figure = plainDuration(lane.value);
        const double hours = std::ceil(daily.jobsAYear * lane.value / 3600);
        lane.standing = cost ? Ui::tr("%1 a year").arg(moneyLabel(cost->amount))
                             : Ui::tr("machine hours a year: %1").arg(countLabel(static_cast<std::uint64_t>(hours)));
        lane.remark = lane.recorded ? lane.remark : QString();
    }
    std::ranges::sort(lanes, std::greater(), &TrackLane::value);
    return lanes;
}

void CostScene::enter() {
    const std::vector<TrackLane> lanes = times();
    const bool priced = plan_.hourlyPrice || (plan_.recording && plan_.recording->hourlyPrice);
    words_->setText(lanes.empty() ? Ui::tr("Nothing has been measured yet.")
                    : priced
                        ? Ui::tr("The time that they take at the rates of the race, and the rent for each hour begun.")
                        : Ui::tr("The time that they take at the rates of the race."));
    track_->set(lanes);
}

std::vector<Finding> CostScene::findings() const {
    const std::vector<TrackLane> lanes = times();
    if (std::ranges::all_of(lanes, &TrackLane::recorded))
        return {};
    const TrackLane& best = lanes.back();
    return {{best.figure, Ui::tr("for %1 signatures, with %2")
                              .arg(countLabel(static_cast<std::uint64_t>(plan_.volume)),
                                   best.recorded ? Ui::tr("%1 (recorded)").arg(best.name) : best.name)}};
}

} // namespace sigmill::gui
