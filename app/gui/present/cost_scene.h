#pragma once

#include "present/race_scene.h"

namespace sigmill::gui {

/// How long a day's signatures take at the rates of the race, and what a year of that costs.
class CostScene : public Scene {
public:
    /// The race must outlive it.
    CostScene(const RaceScene& race, RacePlan plan);

    void enter() override;
    std::vector<Finding> findings() const override;

private:
    /// Each value is a time. The longest comes first.
    std::vector<TrackLane> times() const;

    const RaceScene& race_;
    RacePlan plan_;
    QLabel* words_;
    Track* track_;
};

} // namespace sigmill::gui
