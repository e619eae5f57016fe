#pragma once

#include "look/counter.h"
#include "present/scene.h"
#include "work/proof.h"

namespace sigmill::gui {

/// A drill, labelled as one, in which the cross-check meets a device that accepts every signature.
class DrillScene : public Scene {
public:
    DrillScene(SceneContext& context);

    void enter() override;
    QStringList findings() const override { return findings_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void present(const DrillResult& result);

    SceneContext& context_;
    QStringList findings_;
    Counter* forged_;
    Counter* accepted_;
    Counter* passed_;
    QLabel* outcome_;
};

} // namespace sigmill::gui
