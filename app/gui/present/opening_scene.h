#pragma once

#include "look/banner.h"
#include "present/race_plan.h"
#include "present/scene.h"
#include "verify/inputs.h"

namespace sigmill::gui {

/// Says what is checked and why. Here the presenter chooses what the race runs on.
class OpeningScene : public Scene {
public:
    /// The inputs and the sets must outlive it.
    OpeningScene(SceneContext& context, const Inputs& inputs, const std::vector<ResultSet>& sets, KeyType keyType);

    void enter() override;
    RacePlan plan() const;

private:
    void listRecordings();
    void describeWork();
    void openRun(const std::filesystem::path& path);

    SceneContext& context_;
    const Inputs& inputs_;
    const std::vector<ResultSet>& sets_;
    KeyType keyType_;
    /// The History's, and those that were opened.
    std::vector<RunFacts> runs_;
    bool historyListed_ = false;
    std::vector<Recording> recordings_;
    Banner* banner_;
    QLabel* work_;
    QComboBox* source_;
    QComboBox* recorded_;
};

} // namespace sigmill::gui
