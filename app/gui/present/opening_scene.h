#pragma once

#include "present/scene.h"

namespace sigmill::gui {

/// Says what is checked and why.
class OpeningScene : public Scene {
public:
    OpeningScene();
};

} // namespace sigmill::gui
