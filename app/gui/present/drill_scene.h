#pragma once

#include "look/counter.h"
#include "present/scene.h"
#include "work/proof.h"

#include <QVariantAnimation>

namespace sigmill::gui {

/// A drill, labelled as one, in which the cross-check meets a device that accepts every signature. The job takes a
/// moment, and is then replayed slowly.
class DrillScene : public Scene {
public:
    explicit DrillScene(SceneContext& context);

    void enter() override;
    /// Goes on to the replay's next act.
    bool advance() override;
    std::vector<Finding> findings() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Board;

    bool caught() const { return result_.summary.wrongAnswer && result_.passed() == 0; }
    /// The whole part of `moment` is the act.
    void present(double moment);

    SceneContext& context_;
    DrillResult result_;
    QVariantAnimation replay_;
    Board* board_;
    Counter* forged_;
    Counter* accepted_;
    Counter* passed_;
    QLabel* story_;
};

} // namespace sigmill::gui
