#include "present/presentation.h"

#include "bench/pool_input.h"
#include "look/widgets.h"
#include "model/device.h"
#include "present/track.h"

#include <QShortcut>
#include <QShowEvent>

namespace sigmill::gui {

Presentation::Presentation(Devices& devices, QWidget* parent)
    : QWidget(parent, Qt::Window), devices_(devices), title_(label()), subtitle_(paragraph("quiet")),
      banner_(new Banner("alarm")), track_(new Track),
      verified_(new Counter("verified", Ui::phrase("Verified so far"))),
      confirmed_(new Counter("confirmed", Ui::phrase("Confirmed by OpenSSL"), Glyph::Tick)),
      disagreements_(new Counter("disagreements", Ui::phrase("Disagreements"), Glyph::Cross)) {
    setObjectName("presentation");
    title_->setObjectName("raceTitle");
    setWindowTitle("Sigmill");
    QPushButton* leave = withGlyph(button("leave", Ui::phrase("Stop (Esc)"), [this] { close(); }), Glyph::Stop);
    setLayout(column({row({{column({title_, subtitle_}, 4), 1}, column({leave, {}})}),
                      banner_,
                      {track_, 1},
                      row({{verified_, 1}, {confirmed_, 1}, {disagreements_, 1}}, 2 * gap)},
                     2 * gap));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setFocusPolicy(Qt::StrongFocus);
    setFocus();
    for (const QKeySequence& key : {QKeySequence(Qt::Key_Escape), QKeySequence(Qt::Key_F11)})
        new QShortcut(key, this, [this] { close(); });
}

void Presentation::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    race_ = std::make_shared<Race>(devices_.tickedWith({openSslId}), keyType_);
    const PoolSpec pool = demoPool(keyType_);
    title_->setText(Ui::tr("%1 signatures verified every second").arg(shown(keyTitle(pool))));
    subtitle_->setText(Ui::tr("Measured live. The workload repeats %1 signatures under %2 keys, and the devices take "
                              "turns so that none slows another.")
                           .arg(countLabel(pool.size), countLabel(pool.keyCount)));
    banner_->hide();
    worker_.start(
        [race = race_, engines = devices_.engines()](const Worker::Link& link) { race->run(engines, link.stop()); },
        [this](const Outcome& outcome) {
            present();
            if (!outcome.error.empty())
                banner_->tell(Tone::Bad, sentence(outcome.error));
            devices_.setInUse(false);
        },
        [this] {
            if (presented_.hasExpired(90))
                present();
        });
    devices_.setInUse(true);
    present();
}

void Presentation::closeEvent(QCloseEvent*) {
    worker_.stop();
}

void Presentation::resizeEvent(QResizeEvent*) {
    const int unit = std::max(4, std::min(height() / 90, width() / 160));
    layout()->setContentsMargins(7 * unit, 5 * unit, 7 * unit, 5 * unit);
    title_->setStyleSheet(QStringLiteral("font-size: %1px; font-weight: 600").arg(9 * unit / 2));
    subtitle_->setStyleSheet(QStringLiteral("font-size: %1px").arg(2 * unit));
    for (Counter* counter : {verified_, confirmed_, disagreements_})
        counter->setFixedHeight(16 * unit);
}

void Presentation::present() {
    presented_.start();
    const std::vector<Lane> lanes = race_->lanes();
    std::uint64_t records = 0;
    Agreement agreement;
    for (const Lane& lane : lanes) {
        records += lane.records;
        agreement += lane.agreement;
        devices_.setState(lane.device.id, lane.state);
        if (lane.state == DeviceState::Wrong && banner_->isHidden())
            banner_->alarm(dotted({shown(lane.device.name), Ui::tr("Gave a wrong answer")}), {sentence(lane.problem)});
    }
    track_->set(lanes);
    verified_->set(countLabel(records), Ui::tr("by all devices together"));
    confirmed_->set(countLabel(agreement.confirmed()), Ui::tr("a sample of the other devices’ verdicts"), Tone::Good);
    disagreements_->set(countLabel(agreement.disagreements()), Ui::tr("in that sample"),
                        agreement.disagreements() > 0 ? Tone::Bad : Tone::Quiet);
}

} // namespace sigmill::gui
