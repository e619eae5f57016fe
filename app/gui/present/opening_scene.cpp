#include "present/opening_scene.h"

#include "work/race.h"

namespace sigmill::gui {
namespace {

QWidget* ideaCard(Glyph glyph, Phrase title, Phrase words) {
    return card(
        column(
            {glyphWidget(glyph, Tone::Accent, 40), paragraph(title, "sceneStrong"), paragraph(words, "sceneText"), {}},
            6),
        18);
}

} // namespace

OpeningScene::OpeningScene(const Inputs& inputs, const std::vector<ResultSet>& sets, KeyType keyType)
    : Scene("openingScene"), inputs_(inputs), sets_(sets), keyType_(keyType), work_(paragraph("sceneText")),
      source_(choices("raceSource", Ui::phrase("Race on"),
                      {{Ui::phrase("Test signatures"), {}}, {Ui::phrase("My files, from the Verify page"), {}}})),
      recorded_(choices("raceRecording", Ui::phrase("Recorded lane"), {})) {
    work_->setObjectName("raceWork");
    source_->setEnabled(inputs_.complete() && inputs_.request().repeatable());
    recorded_->setMinimumWidth(200);
    arrange(paragraph(Ui::phrase("Is it genuine? A signature tells, once it is checked"), "sceneTitle"),
            paragraph(Ui::phrase("Logins, certificates and software updates all carry digital signatures. An audit has "
                                 "millions to check, and one forgery that passes is one too many."),
                      "sceneText"),
            column({{},
                    {row({{ideaCard(Glyph::File, Ui::phrase("Message"),
                                    Ui::phrase("Says who logged in, or whose website this is.")),
                           1},
                          {ideaCard(Glyph::Seal, Ui::phrase("Signature"),
                                    Ui::phrase("Only the sender can make it, and it fits no other message.")),
                           1},
                          {ideaCard(Glyph::Key, Ui::phrase("Public key"),
                                    Ui::phrase("Lets anyone check that the two fit. That takes arithmetic, and time.")),
                           1}}),
                     0},
                    {},
                    work_,
                    row({field(source_), {field(recorded_), 1}})}));
    const auto follow = [this] {
        describeWork();
        listRecordings();
    };
    follow();
    connect(source_, &QComboBox::currentIndexChanged, this, follow);
}

RacePlan OpeningScene::plan() const {
    RacePlan plan{.keyType = keyType_};
    if (source_->currentIndex() == 1)
        plan.files = inputs_.request();
    if (const int chosen = recorded_->currentIndex(); chosen > 0)
        plan.recording = recordings_[static_cast<std::size_t>(chosen - 1)];
    return plan;
}

void OpeningScene::describeWork() {
    const RacePlan chosen = plan();
    const PoolSpec pool = racePool(keyType_);
    work_->setText(
        chosen.files
            ? Ui::tr("Checked here: the signatures in %1, over and over.").arg(namesOf(chosen.files->signatures))
            : Ui::tr("Checked here: %1 test login tokens, signed with %2, over and over.")
                  .arg(countLabel(pool.size), shown(keyTitle(pool))));
}

void OpeningScene::listRecordings() {
    const int chosen = std::max(0, recorded_->currentIndex());
    recordings_ = recordedResults(sets_, plan());
    recorded_->clear();
    recorded_->addItem(Ui::tr("None"));
    for (const Recording& recording : recordings_)
        recorded_->addItem(dotted({recording.device, recording.origin, recording.workload}));
    recorded_->setCurrentIndex(chosen);
}

} // namespace sigmill::gui
