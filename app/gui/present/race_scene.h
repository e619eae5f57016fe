#pragma once

#include "look/banner.h"
#include "present/race_plan.h"
#include "present/scene.h"
#include "work/race.h"

#include <QElapsedTimer>

namespace sigmill::gui {

class Track;

/// The live race of the ticked devices and OpenSSL, and what it means.
class RaceScene : public Scene {
public:
    RaceScene(SceneContext& context, std::function<RacePlan()> plan);

    void enter() override;
    QStringList findings() const override;

private:
    /// Without the rates of dropped devices.
    std::vector<Lane> lanes() const;
    QString meaning() const;
    QString tally() const;
    void present();

    SceneContext& context_;
    std::function<RacePlan()> choose_;
    RacePlan plan_;
    std::shared_ptr<Race> race_;
    QElapsedTimer presented_;
    QLabel* title_;
    QLabel* words_;
    Banner* banner_;
    Track* track_;
    QLabel* meaning_;
    QLabel* tally_;
};

} // namespace sigmill::gui
