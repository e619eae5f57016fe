#include "present/setup_dialog.h"

#include "benchmark/result_store.h"
#include "look/file_dialog.h"
#include "output/saved_run.h"
#include "work/mapped.h"
#include "work/race.h"
#include "work/run_history.h"

namespace sigmill::gui {

SetupDialog::SetupDialog(const Devices& devices, const Inputs& inputs, const std::vector<ResultSet>& sets,
                         QWidget* parent)
    : QDialog(parent), devices_(devices), inputs_(inputs), sets_(sets), banner_(new Banner("runProblem")),
      work_(paragraph("quiet")),
      source_(choices("raceSource", Ui::phrase("Race on"),
                      {{Ui::phrase("Test signatures"), {}}, {Ui::phrase("My files, from the Verify page"), {}}})),
      recorded_(choices("raceRecording", Ui::phrase("Recorded lane"), {})), volume_(volumeField("dailyVolume")),
      ownPrice_(priceField("ownPrice", Ui::phrase("An hour of this machine"))),
      recordedPrice_(priceField("recordedPrice", Ui::phrase("An hour of the recorded one"))) {
    setObjectName("presentationSetup");
    keepFresh(this, [this] { setWindowTitle(Ui::tr("Present")); });
    work_->setObjectName("raceWork");
    identify(volume_, "dailyVolume", Ui::phrase("Signatures a day"));
    recorded_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QPushButton* open = button("openRecordedRun", Ui::phrase("Open a saved run…"), [this] {
        askForFiles(this, Ui::tr("Recorded lane"), "Sigmill (*.sigrun)",
                    [this](const Paths& paths) { openRun(paths.front()); });
    });
    QBoxLayout* recording = row({{field(recorded_), 1}}, 8);
    recording->addWidget(open, 0, Qt::AlignBottom);
    QPushButton* start = button(
        "beginPresenting", Ui::phrase("Present"), [this] { accept(); }, "primary");
    QPushButton* cancel = button("cancelPresenting", Ui::phrase("Cancel"), [this] { reject(); });
    start->setDefault(true);
    setLayout(column({banner_,
                      label(Ui::phrase("The race"), "heading"),
                      column({field(source_), work_}, 4),
                      recording,
                      label(Ui::phrase("Time and cost"), "heading"),
                      row({field(volume_), field(ownPrice_), field(recordedPrice_)}, 8),
                      {},
                      row({{paragraph(Ui::phrase("Click or press Right for the next step, Left to go back, and Esc to "
                                                 "end."),
                                      "quiet"),
                            1},
                           cancel,
                           start},
                          8)},
                     gap, {18, 16, 18, 16}));
    resize(720, 340);
    connect(source_, &QComboBox::currentIndexChanged, this, &SetupDialog::listRecordings);
    connect(recorded_, &QComboBox::currentIndexChanged, this, [this] {
        chosen_ = recorded_->currentText();
        recordedPrice_->clear();
        present();
    });
}

void SetupDialog::ask(KeyType keyType, const Note& problem) {
    keyType_ = keyType;
    banner_->hide();
    if (!problem.empty())
        banner_->tell(Tone::Bad, sentence(problem));
    source_->setEnabled(inputs_.complete() && inputs_.request().repeatable());
    if (!source_->isEnabled())
        source_->setCurrentIndex(0);
    for (const Device& device : devices_.tickedWith({simdId, openSslId}))
        if (ownPrice_->text().isEmpty())
            ownPrice_->setText(priceText(priceOf(thisHost(), {.device = device.id, .name = device.name}).hourly));
    ownPrice_->setPlaceholderText(currency());
    recordedPrice_->setPlaceholderText(currency());
    listRecordings();
    lister_.compute([](const std::stop_token&) { return listRuns(); },
                    [this](const std::vector<PastRun>& past, const Outcome&) {
                        history_ = mapped(past, &PastRun::facts);
                        listRecordings();
                    });
    open();
}

void SetupDialog::openRun(const std::filesystem::path& path) {
    opener_.compute(
        [path](const std::stop_token&) { return readRunOutline(path); },
        [this](const RunFacts& run, const Outcome& outcome) {
            if (!outcome.error.empty())
                return banner_->tell(Tone::Bad, sentence(outcome.error));
            const std::optional<Recording> recording = recordedRun(run, plan());
            if (!recording)
                return banner_->tell(
                    Tone::Warning,
                    Ui::tr("That run has no rate to show: it is incomplete, had a wrong answer, or checked nothing."));
            banner_->hide();
            opened_.push_back(run);
            chosen_ = recording->title;
            listRecordings();
        });
}

RacePlan SetupDialog::plan() const {
    RacePlan plan{.keyType = keyType_, .volume = volume_->value(), .hourlyPrice = typedPrice(ownPrice_->text())};
    if (source_->currentIndex() == 1) {
        plan.files = inputs_.request();
        for (const SortedSource& file : inputs_.preview().signatureFiles)
            plan.fileBytes += file.bytes;
    }
    if (const int chosen = recorded_->currentIndex(); chosen > 0) {
        plan.recording = recordings_[static_cast<std::size_t>(chosen - 1)];
        plan.recording->hourlyPrice = typedPrice(recordedPrice_->text());
    }
    return plan;
}

int SetupDialog::usualRecording() const {
    const auto merit = [](const Recording& one) { return std::tuple(one.gpu, one.sameWork, one.rate); };
    const auto best = std::ranges::max_element(recordings_, {}, merit);
    const bool gpuHere = std::ranges::count(devices_.ticked(), DeviceKind::Gpu, &Device::kind) > 0;
    return gpuHere || best == recordings_.end() || !best->gpu ? 0 : static_cast<int>(best - recordings_.begin()) + 1;
}

void SetupDialog::listRecordings() {
    const RacePlan race = plan();
    const QString before = recorded_->currentText();
    const QSignalBlocker quiet(recorded_);
    recordings_ = recordedResults(sets_, race);
    for (const std::vector<RunFacts>* runs : {&opened_, &history_})
        for (const RunFacts& run : *runs)
            if (const std::optional<Recording> recording = recordedRun(run, race))
                recordings_.push_back(*recording);
    recorded_->clear();
    recorded_->addItem(Ui::tr("None"));
    for (const Recording& recording : recordings_)
        recorded_->addItem(recording.title);
    const int chosen = recorded_->findText(chosen_);
    recorded_->setCurrentIndex(chosen >= 0 ? chosen : usualRecording());
    if (recorded_->currentText() != before)
        recordedPrice_->clear();
    present();
}

void SetupDialog::present() {
    const RacePlan chosen = plan();
    const PoolSpec pool = racePool(keyType_);
    work_->setText(
        chosen.files
            ? Ui::tr("Checked here: the signatures in %1, over and over.").arg(namesOf(chosen.files->signatures))
            : Ui::tr("Checked here: %1 test login tokens, signed with %2, over and over.")
                  .arg(countLabel(pool.size), shown(keyTitle(pool))));
    recordedPrice_->setEnabled(chosen.recording && chosen.recording->sameWork);
    if (chosen.recording && recordedPrice_->text().isEmpty())
        recordedPrice_->setText(
            priceText(recordings_[static_cast<std::size_t>(recorded_->currentIndex() - 1)].hourlyPrice));
}

} // namespace sigmill::gui
