#pragma once

#include "devices/devices.h"
#include "look/widgets.h"

namespace sigmill::gui {

/// What the scenes share. With one worker, one job runs at a time.
struct SceneContext {
    Devices& devices;
    EngineSource engines;
    Worker worker;
    /// Why a job failed. It may name a file, so it is kept from the room.
    Note problem;
};

/// Something that a scene has shown, for the last slide.
struct Finding {
    QString figure;
    QString words;
    Tone tone = Tone::Accent;
};

/// The product's mark, at the size of the role "sceneMark" or "sceneLogo".
QLabel* productMark(const char* role);

/// One screen of the presentation: a title, a few words, and what it shows. The sizes of the roles that begin with
/// "scene" follow the screen.
class Scene : public QWidget {
public:
    explicit Scene(const char* name) { setObjectName(name); }

    /// It has come into view, and may start jobs. Only the scene in view does, so that nothing slows the race.
    virtual void enter() {}
    /// Takes its own next step, or returns false to let the next scene come.
    virtual bool advance() { return false; }
    /// Empty if it has shown nothing yet.
    virtual std::vector<Finding> findings() const { return {}; }

protected:
    void arrange(QLabel* title, QLabel* words, QLayout* body);
    /// With the mark and the product's name for a title.
    void arrangeAsCover(QLabel* words, QLayout* body);
};

} // namespace sigmill::gui
