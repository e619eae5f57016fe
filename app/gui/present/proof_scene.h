#pragma once

#include "present/scene.h"
#include "work/proof.h"

#include <QLineEdit>

namespace sigmill::gui {

/// A signed message that the presenter edits. Each edit is verified anew.
class ProofScene : public Scene {
public:
    ProofScene(SceneContext& context, KeyType keyType);

    void enter() override { check(); }
    /// Changes one character, unless a change has been shown.
    bool advance() override;
    std::vector<Finding> findings() const override;

private:
    void check();
    void present(const Summary& summary);
    void say(Tone tone, const QString& verdict, const QString& witnesses);

    SceneContext& context_;
    std::shared_ptr<const Pool> example_;
    bool changed_ = false;
    bool caught_ = false;
    QLineEdit* message_;
    QLabel* verdict_;
    QLabel* witnesses_;
};

} // namespace sigmill::gui
