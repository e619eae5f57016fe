#include "present/presentation.h"

#include "present/closing_scene.h"
#include "present/drill_scene.h"
#include "present/opening_scene.h"
#include "present/proof_scene.h"
#include "present/race_scene.h"
#include "run/engines.h"

#include <QScreen>
#include <QShortcut>
#include <QShowEvent>

namespace sigmill::gui {

Presentation::Presentation(Devices& devices, const Inputs& inputs, const std::vector<ResultSet>& sets, QWidget* parent)
    : QWidget(parent, Qt::Window), inputs_(inputs), sets_(sets), scenes_(new QStackedWidget), place_(label("quiet")),
      back_(button(
          "previousScene", Ui::phrase("← Back"), [this] { go(scenes_->currentIndex() - 1); }, "small")),
      next_(button(
          "nextScene", Ui::phrase("Next →"), [this] { go(scenes_->currentIndex() + 1); }, "small")),
      context_{.devices = devices} {
    setObjectName("presentation");
    place_->setObjectName("scenePlace");
    setWindowTitle("Sigmill");
    QPushButton* leave = button(
        "leave", Ui::phrase("Stop (Esc)"), [this] { close(); }, "small");
    setLayout(column({holder(column({{scenes_, 1}, row({back_, place_, next_, {}, leave})}))}));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setFocusPolicy(Qt::StrongFocus);
    for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_F11})
        new QShortcut(key, this, [this] { close(); });
    // A presenter's remote sends the page keys.
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_PageUp})
        new QShortcut(key, this, [this] { back_->click(); });
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_PageDown})
        new QShortcut(key, this, [this] { next_->click(); });
    release_.callOnTimeout(this, [this] {
        if (context_.worker.busy())
            return;
        release_.stop();
        context_.engines = {};
        context_.devices.setInUse(false);
    });
}

void Presentation::begin(KeyType keyType) {
    keyType_ = keyType;
    setGeometry(parentWidget()->screen()->geometry());
    showFullScreen();
}

void Presentation::makeScenes() {
    while (scenes_->count() > 0)
        delete scenes_->widget(0);
    auto* opening = new OpeningScene(context_, inputs_, sets_, keyType_);
    auto* race = new RaceScene(context_, [opening] { return opening->plan(); });
    auto* proof = new ProofScene(context_, keyType_);
    auto* drill = new DrillScene(context_);
    for (Scene* scene :
         std::initializer_list<Scene*>{opening, race, proof, drill, new ClosingScene({race, proof, drill})})
        scenes_->addWidget(scene);
    orderTabs(scenes_->parentWidget());
}

void Presentation::go(int index) {
    context_.worker.stop();
    setFocus();
    scenes_->setCurrentIndex(index);
    back_->setEnabled(index > 0);
    next_->setEnabled(index + 1 < scenes_->count());
    place_->setText(QStringLiteral("%1 / %2").arg(index + 1).arg(scenes_->count()));
    static_cast<Scene*>(scenes_->currentWidget())->enter();
}

void Presentation::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    context_.devices.setInUse(true);
    context_.engines = KeptEngines(context_.devices.engines()).source();
    makeScenes();
    go(0);
}

void Presentation::closeEvent(QCloseEvent*) {
    context_.worker.stop();
    if (isVisible())
        release_.start(20);
}

void Presentation::resizeEvent(QResizeEvent*) {
    const int unit = std::max(4, std::min(height() / 90, width() / 160));
    layout()->setContentsMargins(7 * unit, 4 * unit, 7 * unit, 2 * unit);
    scenes_->setStyleSheet(QStringLiteral("[role=sceneTitle] { font-size: %1px; font-weight: 600 }"
                                          "[role=sceneStrong] { font-size: %2px; font-weight: 600 }"
                                          "[role=sceneText] { font-size: %3px }"
                                          "[role=sceneNote] { font-size: %4px }"
                                          "QLineEdit[role=sceneTitle] { min-height: %5px }")
                               .arg(9 * unit / 2)
                               .arg(13 * unit / 4)
                               .arg(11 * unit / 4)
                               .arg(9 * unit / 4)
                               .arg(8 * unit));
}

} // namespace sigmill::gui
