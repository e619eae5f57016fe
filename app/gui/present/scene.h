#pragma once

#include "devices/devices.h"
#include "look/widgets.h"

namespace sigmill::gui {

/// What the scenes share. With one worker, one job runs at a time.
struct SceneContext {
    Devices& devices;
    EngineSource engines;
    Worker worker;
};

/// One screen of the presentation: a title, a few words, and what it shows. The sizes of the roles "sceneTitle",
/// "sceneText", "sceneNote" and "sceneStrong" follow the screen.
class Scene : public QWidget {
public:
    explicit Scene(const char* name) { setObjectName(name); }

    /// It has come into view, and may start jobs. Only the scene in view does, so that nothing slows the race.
    virtual void enter() {}
    /// What it has shown, for the closing summary. Empty if nothing yet.
    virtual QStringList findings() const { return {}; }

protected:
    void arrange(QLabel* title, QLabel* words, QLayout* body) {
        setLayout(column({column({title, words}, 4), {body, 1}}));
    }
};

} // namespace sigmill::gui
