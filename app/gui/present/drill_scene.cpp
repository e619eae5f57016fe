#include "present/drill_scene.h"

#include <algorithm>
#include <cstdlib>

namespace sigmill::gui {
namespace {

enum DrillAct : std::uint8_t { Planting, Fooling, Objecting, Redoing, Ending };
constexpr int drillActMilliseconds = 3000;

} // namespace

/// A tile for each record. A forgery is round, so that it can be told without its colour.
class DrillScene::Board : public QWidget {
public:
    struct Tile {
        Tone tone = Tone::Quiet;
        bool forged = false;
        /// The faulty device's word, which is not final.
        bool pale = false;
    };

    void set(std::vector<Tile> tiles) {
        tiles_ = std::move(tiles);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        constexpr std::size_t columns = 50;
        constexpr double rows = 8;
        const QSizeF pitch(width() / double{columns}, std::min(height() / rows, 1.25 * width() / double{columns}));
        const double side = 0.8 * std::min(pitch.width(), pitch.height());
        QPainter painter(this);
        painter.translate((pitch.width() - side) / 2, (height() - rows * pitch.height() + pitch.height() - side) / 2);
        for (std::size_t index = 0; index < tiles_.size(); ++index) {
            const auto [column, row] = std::div(static_cast<int>(index), static_cast<int>(rows));
            const Tile& tile = tiles_[index];
            const QRectF box(column * pitch.width(), row * pitch.height(), side, side);
            const float strength = tile.tone == Tone::Quiet ? 0.3F : tile.pale ? 0.45F : 1;
            if (tile.forged)
                fillRounded(painter, box, side / 2, theme().of(tile.tone == Tone::Bad ? Tone::Bad : Tone::Warning));
            const double inset = tile.forged ? side / 6 : 0;
            fillRounded(painter, box.adjusted(inset, inset, -inset, -inset), tile.forged ? side / 3 : side / 6,
                        theme().tint(theme().of(tile.tone), strength));
        }
    }

private:
    std::vector<Tile> tiles_;
};

DrillScene::DrillScene(SceneContext& context)
    : Scene("drillScene"), context_(context), replay_(this), board_(new Board),
      forged_(new Counter("drillForged", Ui::phrase("Forgeries"), Glyph::Alert)),
      accepted_(new Counter("drillAccepted", Ui::phrase("Fooled the device"), Glyph::Cross)),
      passed_(new Counter("drillPassed", Ui::phrase("Got through"), Glyph::Seal)), story_(paragraph("sceneStrong")) {
    story_->setObjectName("drillOutcome");
    arrange(paragraph(Ui::phrase("Drill: what if the device is wrong?"), "sceneTitle"),
            paragraph(Ui::phrase("A real job on a simulated GPU, replayed slowly. By default OpenSSL checks a job’s "
                                 "first verdicts again, up to 10,000, and then a random sample. It can also check them "
                                 "all."),
                      "sceneNote"),
            column({{board_, 1}, story_, row({{forged_, 1}, {accepted_, 1}, {passed_, 1}})}));
    replay_.setStartValue(0.0);
    replay_.setEndValue(double{Ending});
    replay_.setDuration(Ending * drillActMilliseconds);
    connect(&replay_, &QVariantAnimation::valueChanged, this, [this](const QVariant& now) { present(now.toDouble()); });
}

void DrillScene::resizeEvent(QResizeEvent*) {
    for (Counter* counter : {forged_, accepted_, passed_})
        counter->setFixedHeight(std::max(88, std::min(window()->height() / 5, window()->width() / 8)));
}

void DrillScene::enter() {
    replay_.stop();
    board_->set({});
    for (Counter* counter : {forged_, accepted_, passed_})
        counter->set(dash(), {}, Tone::Quiet);
    setTone(story_, Tone::Quiet);
    story_->setText(Ui::tr("Checking…"));
    context_.worker.compute(
        [engines = context_.engines](const std::stop_token& stop) { return runDrill(engines, stop); },
        [this](DrillResult result, const Outcome& outcome) {
            if (!outcome.completed())
                return story_->setText(sentence(outcome.error));
            result_ = std::move(result);
            replay_.start();
        });
}

bool DrillScene::advance() {
    if (replay_.state() != QAbstractAnimation::Running)
        return false;
    replay_.setCurrentTime((replay_.currentTime() / drillActMilliseconds + 1) * drillActMilliseconds);
    return true;
}

void DrillScene::present(double moment) {
    const std::size_t all = result_.records.size();
    // Each act sweeps over its records, and then rests.
    const auto reach = [&](DrillAct act, std::size_t records) {
        return static_cast<std::size_t>(std::clamp((moment - static_cast<int>(act)) / 0.6, 0.0, 1.0) *
                                        static_cast<double>(records));
    };
    using Entry = DrillResult::Entry;
    const auto lastMet = std::find_if(result_.records.rbegin(), result_.records.rend(), std::mem_fn(&Entry::metDevice));
    const auto answered = static_cast<std::size_t>(result_.records.rend() - lastMet);
    const std::size_t fooled = reach(Fooling, answered);
    const std::size_t redone = reach(Redoing, all);
    std::vector<Board::Tile> tiles(reach(Planting, all));
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const auto [forged, metDevice, valid] = result_.records[index];
        if (index < redone)
            tiles[index] = {valid ? Tone::Good : Tone::Bad, forged};
        else if (forged && metDevice && caught() && index < reach(Objecting, answered))
            tiles[index] = {Tone::Bad, true};
        else if (metDevice && index < fooled)
            tiles[index] = {Tone::Good, forged, true};
        else
            tiles[index] = {forged ? Tone::Warning : Tone::Quiet, forged};
    }
    forged_->set(countLabel(result_.forged(&Entry::forged, tiles.size())),
                 Ui::tr("among %1 signatures").arg(countLabel(all)), Tone::Warning);
    board_->set(std::move(tiles));
    const auto act = static_cast<DrillAct>(static_cast<int>(moment));
    if (act >= Fooling)
        accepted_->set(countLabel(result_.forged(&Entry::metDevice, fooled)), Ui::tr("while it was in use"), Tone::Bad);
    if (const std::size_t passed = result_.forged(&Entry::valid, redone); act >= Redoing)
        passed_->set(countLabel(passed), Ui::tr("in the final verdicts"), passed == 0 ? Tone::Good : Tone::Bad);

    constexpr std::array story{Ui::phrase("Forgeries are planted among genuine signatures. The job is not told."),
                               Ui::phrase("The faulty device calls everything valid."),
                               Ui::phrase("OpenSSL checks its answers and disagrees. The device is dropped."),
                               Ui::phrase("The work is done again without it."),
                               Ui::phrase("Caught: not one forgery got through.")};
    const bool failed = act >= Objecting && !caught();
    story_->setText(failed ? Ui::tr("The faulty device was not caught in time.") : story[act].text());
    setTone(story_, failed ? Tone::Bad : act == Ending ? Tone::Good : Tone::Plain);
}

std::vector<Finding> DrillScene::findings() const {
    if (result_.records.empty())
        return {};
    return {{Ui::tr("%1 of %2").arg(countLabel(result_.forged() - result_.passed()), countLabel(result_.forged())),
             Ui::tr("forgeries stopped, in a drill with a faulty device"), caught() ? Tone::Good : Tone::Bad}};
}

} // namespace sigmill::gui
