#include "present/opening_scene.h"

#include "look/file_dialog.h"
#include "output/saved_run.h"
#include "work/race.h"
#include "work/run_history.h"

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

OpeningScene::OpeningScene(SceneContext& context, const Inputs& inputs, const std::vector<ResultSet>& sets,
                           KeyType keyType)
    : Scene("openingScene"), context_(context), inputs_(inputs), sets_(sets), keyType_(keyType),
      banner_(new Banner("runProblem")), work_(paragraph("sceneText")),
      source_(choices("raceSource", Ui::phrase("Race on"),
                      {{Ui::phrase("Test signatures"), {}}, {Ui::phrase("My files, from the Verify page"), {}}})),
      recorded_(choices("raceRecording", Ui::phrase("Recorded lane"), {})) {
    work_->setObjectName("raceWork");
    source_->setEnabled(inputs_.complete() && inputs_.request().repeatable());
    recorded_->setMinimumWidth(200);
    QPushButton* open = button("openRecordedRun", Ui::phrase("Open a saved run…"), [this] {
        askForFiles(this, Ui::tr("Recorded lane"), "Sigmill (*.sigrun)",
                    [this](const Paths& paths) { openRun(paths.front()); });
    });
    QBoxLayout* controls = row({field(source_), {}});
    controls->addWidget(open, 0, Qt::AlignBottom);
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
                    banner_,
                    work_,
                    controls,
                    field(recorded_)}));
    const auto follow = [this] {
        describeWork();
        listRecordings();
    };
    follow();
    connect(source_, &QComboBox::currentIndexChanged, this, follow);
}

void OpeningScene::enter() {
    if (historyListed_)
        return;
    auto past = std::make_shared<std::vector<PastRun>>();
    context_.worker.start([past](const Worker::Link&) { *past = listRuns(); },
                          [this, past](const Outcome&) {
                              historyListed_ = true;
                              for (PastRun& run : *past)
                                  runs_.push_back(std::move(run.facts));
                              listRecordings();
                          });
}

void OpeningScene::openRun(const std::filesystem::path& path) {
    auto run = std::make_shared<RunFacts>();
    context_.worker.start(
        [=](const Worker::Link&) { *run = readRunOutline(path); },
        [this, run](const Outcome& outcome) {
            if (!outcome.error.empty())
                return banner_->tell(Tone::Bad, sentence(outcome.error));
            if (!recordedRun(*run, plan()))
                return banner_->tell(
                    Tone::Warning,
                    Ui::tr("That run has no rate to show: it is incomplete, had a wrong answer, or checked nothing."));
            banner_->hide();
            runs_.push_back(*run);
            listRecordings();
            recorded_->setCurrentIndex(recorded_->count() - 1);
        });
}

RacePlan OpeningScene::plan() const {
    RacePlan plan{.keyType = keyType_};
    if (source_->currentIndex() == 1) {
        plan.files = inputs_.request();
        for (const SortedSource& file : inputs_.preview().signatureFiles)
            plan.fileBytes += file.bytes;
    }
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
    const RacePlan race = plan();
    recordings_ = recordedResults(sets_, race);
    for (const RunFacts& run : runs_)
        if (const std::optional<Recording> recording = recordedRun(run, race))
            recordings_.push_back(*recording);
    recorded_->clear();
    recorded_->addItem(Ui::tr("None"));
    for (const Recording& recording : recordings_)
        recorded_->addItem(dotted({recording.device, recording.origin, recording.workload}));
    recorded_->setCurrentIndex(chosen);
}

} // namespace sigmill::gui
