#pragma once

#include "present/scene.h"

#include <QGridLayout>

namespace sigmill::gui {

/// Sums up what the other scenes really showed.
class ClosingScene : public Scene {
public:
    explicit ClosingScene(std::vector<const Scene*> earlier);

    void enter() override;

private:
    std::vector<const Scene*> earlier_;
    QGridLayout* cards_;
};

} // namespace sigmill::gui
