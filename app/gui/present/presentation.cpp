#include "present/presentation.h"

#include "present/closing_scene.h"
#include "present/cost_scene.h"
#include "present/drill_scene.h"
#include "present/opening_scene.h"
#include "present/proof_scene.h"
#include "run/engines.h"

#include <QMouseEvent>
#include <QScreen>
#include <QShortcut>

#include <utility>

namespace sigmill::gui {

Presentation::Presentation(Devices& devices, const Inputs& inputs, const std::vector<ResultSet>& sets, QWidget* parent)
    : QWidget(parent, Qt::Window), setup_(new SetupDialog(devices, inputs, sets, parent)), scenes_(new QStackedWidget),
      place_(label("sceneNote")), context_{.devices = devices} {
    setObjectName("presentation");
    place_->setObjectName("scenePlace");
    setWindowTitle("Sigmill");
    brand_ = holder(row({productMark("sceneMark"), label({"Sigmill"}, "sceneNote")}, 8));
    setLayout(column({{scenes_, 1}, row({brand_, {}, place_})}));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setFocusPolicy(Qt::StrongFocus);
    for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_F11})
        new QShortcut(key, this, [this] { close(); });
    // A presenter's remote sends the page keys.
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_PageUp})
        new QShortcut(key, this, [this] { step(false); });
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_PageDown, Qt::Key_Space})
        new QShortcut(key, this, [this] { step(true); });
    connect(setup_, &QDialog::accepted, this, &Presentation::start);
    release_.callOnTimeout(this, [this] {
        if (context_.worker.busy())
            return;
        release_.stop();
        context_.engines = {};
        context_.devices.setInUse(false);
    });
}

Presentation::~Presentation() {
    delete setup_;
}

void Presentation::begin(KeyType keyType) {
    setup_->ask(keyType, std::exchange(context_.problem, {}));
}

void Presentation::start() {
    context_.devices.setInUse(true);
    context_.engines = KeptEngines(context_.devices.engines()).source();
    while (scenes_->count() > 0)
        delete scenes_->widget(0);
    const RacePlan plan = setup_->plan();
    auto* race = new RaceScene(context_, plan);
    const std::vector<Scene*> middle{race, new CostScene(*race, plan), new ProofScene(context_, plan.keyType),
                                     new DrillScene(context_)};
    scenes_->addWidget(new OpeningScene);
    for (Scene* scene : middle)
        scenes_->addWidget(scene);
    scenes_->addWidget(new ClosingScene({middle.begin(), middle.end()}));
    setGeometry(parentWidget()->screen()->geometry());
    fit();
    showFullScreen();
    activateWindow();
    go(0);
}

void Presentation::step(bool forward) {
    if (forward && static_cast<Scene*>(scenes_->currentWidget())->advance())
        return;
    if (const int index = scenes_->currentIndex() + (forward ? 1 : -1); index >= 0 && index < scenes_->count())
        go(index);
}

void Presentation::go(int index) {
    context_.worker.stop();
    setFocus();
    scenes_->setCurrentIndex(index);
    // The first and the last have the mark in large.
    brand_->setVisible(index > 0 && index + 1 < scenes_->count());
    place_->setText(QStringLiteral("%1 / %2").arg(index + 1).arg(scenes_->count()));
    static_cast<Scene*>(scenes_->currentWidget())->enter();
}

void Presentation::mousePressEvent(QMouseEvent* event) {
    step(event->button() == Qt::LeftButton);
}

void Presentation::closeEvent(QCloseEvent*) {
    context_.worker.stop();
    if (isVisible())
        release_.start(20);
}

void Presentation::fit() {
    // The gaps are given for 960 x 540.
    constexpr int designedUnit = 6;
    const int unit = std::max(4, std::min(height() / 90, width() / 160));
    layout()->setContentsMargins(7 * unit, 4 * unit, 7 * unit, 2 * unit);
    for (QLayout* part : findChildren<QLayout*>()) {
        if (!part->property("gap").isValid())
            part->setProperty("gap", part->spacing());
        part->setSpacing(part->property("gap").toInt() * unit / designedUnit);
    }
    const auto type = [&](const char* role, double units, int weight) {
        return QStringLiteral("[role=%1] { font-size: %2px; font-weight: %3 }")
            .arg(role)
            .arg(qRound(units * unit))
            .arg(weight);
    };
    const auto square = [&](const char* role, int units) {
        return QStringLiteral("[role=%1] { min-width: %2px; max-width: %2px; min-height: %2px; max-height: %2px }")
            .arg(role)
            .arg(units * unit);
    };
    setStyleSheet(type("sceneBrand", 9, 700) + type("sceneFigure", 6.25, 600) + type("sceneTitle", 4.5, 600) +
                  type("sceneStrong", 3.25, 600) + type("sceneText", 2.75, 400) + type("sceneSmall", 2.4, 400) +
                  type("sceneNote", 2.25, 400) + square("sceneLogo", 18) + square("sceneGlyph", 7) +
                  square("sceneMark", 4) +
                  QStringLiteral("QFrame[role=card] { padding: %1px; border-radius: %2px }"
                                 "QLineEdit[role=sceneFigure] { min-height: %3px; border: none; padding: 0 }")
                      .arg(3 * unit)
                      .arg(2 * unit)
                      .arg(10 * unit));
}

} // namespace sigmill::gui
