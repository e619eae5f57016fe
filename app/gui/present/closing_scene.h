#pragma once

#include "present/scene.h"

namespace sigmill::gui {

/// Sums up what the other scenes really showed.
class ClosingScene : public Scene {
public:
    explicit ClosingScene(std::vector<const Scene*> earlier);

    void enter() override;

private:
    std::vector<const Scene*> earlier_;
    QBoxLayout* findings_;
};

} // namespace sigmill::gui
