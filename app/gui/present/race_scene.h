#pragma once

#include "charts/line_chart.h"
#include "look/banner.h"
#include "output/rate_history.h"
#include "present/race_plan.h"
#include "present/scene.h"
#include "present/track.h"
#include "work/race.h"

#include <QElapsedTimer>

namespace sigmill::gui {

/// The live race of the ticked devices and OpenSSL, with the charts of its throughput and its agreement.
class RaceScene : public Scene {
public:
    RaceScene(SceneContext& context, const RacePlan& plan);

    void enter() override;
    std::vector<Finding> findings() const override;
    /// Each value is a rate. The recorded lane comes last.
    std::vector<TrackLane> standings() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Without the rates of dropped devices.
    std::vector<Lane> lanes() const;
    Agreement agreement() const;
    void sample();
    void presentCharts();
    void present();

    SceneContext& context_;
    std::optional<Recording> recording_;
    std::shared_ptr<Race> race_;
    /// Their time stands still in the other scenes. The rates are those of the `standings`.
    std::vector<RateSample> samples_;
    QElapsedTimer sampled_;
    QElapsedTimer presented_;
    Banner* banner_;
    Track* track_;
    LineChart* throughput_;
    LineChart* agreement_;
};

} // namespace sigmill::gui
