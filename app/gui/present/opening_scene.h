#pragma once

#include "present/race_plan.h"
#include "present/scene.h"
#include "verify/inputs.h"

namespace sigmill::gui {

/// Says what is checked and why. Here the presenter chooses what the race runs on.
class OpeningScene : public Scene {
public:
    /// The inputs and the sets must outlive it.
    OpeningScene(const Inputs& inputs, const std::vector<ResultSet>& sets, KeyType keyType);

    RacePlan plan() const;

private:
    void listRecordings();
    void describeWork();

    const Inputs& inputs_;
    const std::vector<ResultSet>& sets_;
    KeyType keyType_;
    std::vector<Recording> recordings_;
    QLabel* work_;
    QComboBox* source_;
    QComboBox* recorded_;
};

} // namespace sigmill::gui
