#include "check/check_page.h"

#include "look/file_dialog.h"
#include "look/table_view.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

constexpr std::array checkTones{Tone::Good, Tone::Bad, Tone::Quiet};
constexpr std::array<Phrase, 3> checkLabels = {Ui::phrase("Passed"), Ui::phrase("Failed"), Ui::phrase("Skipped")};

} // namespace

CheckPage::CheckPage(Devices& devices, BackgroundTasks& tasks)
    : Page("check", devices, tasks), scope_(choices("scope", Ui::phrase("Checks"),
                                                    {{Ui::phrase("All"), ""},
                                                     {Ui::phrase("Known answers"), "known-answers/"},
                                                     {Ui::phrase("Rewrites"), "rewrite/"},
                                                     {Ui::phrase("Compiler probes"), "probe/"}})),
      seed_(new QSpinBox), replay_(button("replay", Ui::phrase("Replay a reproducer…"), [this] { replay(); })),
      banner_(new Banner("notice")), counters_{new Counter("passed", checkLabels[0], Glyph::Tick),
                                               new Counter("failed", checkLabels[1], Glyph::Cross),
                                               new Counter("skipped", checkLabels[2], Glyph::Minus)},
      rows_(new TextTable(
          {{Ui::phrase("Result")}, {Ui::phrase("Device")}, {Ui::phrase("Check")}, {Ui::phrase("Details")}}, this)),
      table_(table("checks", Ui::phrase("Checks"), rows_, {140, 110, 320, 300})),
      about_(
          paragraph(Ui::phrase("Drivers can miscompile. The check tries every kernel with known answers, builds it in "
                               "several equivalent ways, and probes for known compiler faults. A kernel that fails "
                               "is never used on that driver. All this takes some minutes."),
                    "lead")),
      detail_(paragraph("quiet")),
      reproducer_(button("exportReproducer", Ui::phrase("Export reproducer…"), [this] { exportSelected(); })) {
    identify(seed_, "seed", Ui::phrase("Seed"));
    seed_->setRange(1, std::numeric_limits<int>::max());
    seed_->setButtonSymbols(QSpinBox::NoButtons);
    about_->setAlignment(Qt::AlignCenter);
    about_->setMaximumWidth(620);
    detail_->setObjectName("detail");
    showLiterally(detail_);
    detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QWidget* details = scrolling(detail_);
    details->setFixedHeight(52);
    QWidget* options = card(column({{}, row({{field(scope_), 3}, {field(seed_), 2}}), {}}, 0), 12);
    options->setFixedHeight(counters_[0]->sizeHint().height());
    addCopy(table_);
    arrange(row({replay_}), column({banner_,
                                    row({{counters_[0], 5}, {counters_[1], 5}, {counters_[2], 5}, {options, 8}}),
                                    {card(column({{table_, 1}, {holder(row({{}, {about_, 20}, {}})), 1}}), 10), 1},
                                    card(row({{details, 1}, reproducer_}), 10)}));
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CheckPage::presentSelection);
}

void CheckPage::start() {
    run(devices_.ticked(), {});
}

void CheckPage::replay() {
    std::vector<Device> devices = devices_.ticked();
    if (std::erase_if(devices, std::not_fn(&Device::isOpenCl)); devices.empty())
        return tasks_.tell(Tone::Warning, Ui::tr("A reproducer runs on OpenCL devices. Tick one first."));
    askForFolder(this, Ui::tr("Choose a reproducer’s folder"),
                 [this, devices](const auto& paths) { run(devices, paths.front()); });
}

void CheckPage::run(const std::vector<Device>& devices, const std::filesystem::path& reproducer) {
    table_->selectionModel()->clear();
    entries_.clear();
    device_ = {};
    activity_ = {};
    done_ = 0;
    outcome_ = {};
    const auto task = [this, devices, reproducer, seed = static_cast<std::uint64_t>(seed_->value()),
                       scope = scope_->currentData().toString().toStdString(),
                       catalog = devices_.catalog()](const Worker::Link& link) {
        for (const Device& device : devices) {
            const auto onStart = [&](const Note& title, std::size_t done, std::size_t total) {
                link.post([=, this] {
                    device_ = device;
                    activity_ = title;
                    done_ = static_cast<double>(done) / static_cast<double>(total);
                    if (done == 0)
                        devices_.setState(device.id, DeviceState::Working);
                    present();
                });
            };
            const auto onResult = [&](const CheckResult& result) { link.post([=, this] { take(device, result); }); };
            if (reproducer.empty())
                checkDevice(*catalog, device.id,
                            {.seed = seed, .only = {scope}, .onStart = onStart, .onResult = onResult}, link.stop);
            else
                std::ranges::for_each(replayReproducer(*catalog, device.id, reproducer, link.stop).checks, onResult);
            link.post([=, this] {
                if (devices_.state(device.id) == DeviceState::Working)
                    devices_.setState(device.id, DeviceState::Resting);
            });
        }
    };
    launch(task, [this](const Outcome& outcome) { outcome_ = outcome; });
}

void CheckPage::take(const Device& device, const CheckResult& result) {
    entries_.push_back({device, result});
    refresh();
    if (result.status != CheckStatus::Failed)
        return;
    if (devices_.state(device.id) != DeviceState::Wrong)
        devices_.setState(device.id, result.wrongAnswer ? DeviceState::Wrong : DeviceState::Failed);
    if (selected() == nullptr)
        table_->selectRow(rows_->rowCount() - 1);
}

const CheckPage::Entry* CheckPage::selected() const {
    const QModelIndex index = table_->currentIndex();
    return index.isValid() ? &entries_[static_cast<std::size_t>(index.row())] : nullptr;
}

void CheckPage::exportSelected() {
    askForFolder(this, Ui::tr("Choose where the reproducer’s folder goes"),
                 [this, result = selected()->result](const auto& paths) {
                     auto folder = std::make_shared<std::filesystem::path>();
                     tasks_.run([=](const Worker::Link&) { *folder = exportReproducer(result, paths.front()); },
                                [this, folder] { tasks_.tellSaved(*folder); });
                 });
}

void CheckPage::present() {
    TextTable::Rows rows;
    std::array<std::size_t, checkTones.size()> counts{};
    for (const auto& [device, result] : entries_) {
        const auto status = static_cast<std::size_t>(result.status);
        ++counts[status];
        rows.push_back({Cell::marked(checkLabels[status].text(), checkTones[status]),
                        deviceLabel(device.id, device.name),
                        sentence(result.title),
                        {sentence(result.detail), Tone::Quiet}});
    }
    rows_->setRows(std::move(rows));
    about_->parentWidget()->setVisible(entries_.empty());
    table_->setVisible(!entries_.empty());
    reproducer_->parentWidget()->setVisible(!entries_.empty());
    for (std::size_t status = 0; status < counts.size(); ++status)
        counters_[status]->set(countLabel(counts[status]), {}, counts[status] > 0 ? checkTones[status] : Tone::Quiet);

    QString status = Ui::tr("Can the ticked devices be believed?");
    if (running())
        status = dotted({deviceLabel(device_.id, device_.name), sentence(activity_)});
    else if (!entries_.empty())
        status = outcome_.completed() ? Ui::tr("Finished") : Ui::tr("Stopped before the end");
    setHeading(Ui::tr("Driver check"), status);
    setProgress(done_);
    scope_->setEnabled(!running());
    seed_->setEnabled(!running());
    replay_->setEnabled(devices_.ready());
    // The status line needs the room.
    replay_->setVisible(!running());
    presentVerdict(counts[static_cast<std::size_t>(CheckStatus::Failed)]);
    presentSelection();
}

void CheckPage::presentVerdict(std::size_t failed) {
    const QString headline = Ui::tr("%1 checks failed", nullptr, plural(failed)).arg(failed);
    if (std::ranges::any_of(entries_, [](const Entry& entry) { return entry.result.wrongAnswer; }))
        banner_->alarm(dotted({headline, Ui::tr("Gave a wrong answer")}), {});
    else if (!outcome_.error.empty())
        banner_->tell(Tone::Bad, Ui::tr("The run could not be completed"), {sentence(outcome_.error)});
    else if (failed > 0)
        banner_->tell(Tone::Bad, headline);
    else if (!running() && outcome_.completed() && !entries_.empty())
        banner_->tell(Tone::Good, Ui::tr("No check failed"));
    else if (const QStringList advice = sentences(devices_.list().advice); !advice.isEmpty() && entries_.empty())
        banner_->tell(Tone::Accent, Ui::tr("About this machine’s drivers"), advice);
    else
        banner_->hide();
}

void CheckPage::presentSelection() {
    const Entry* entry = selected();
    reproducer_->setEnabled(entry != nullptr && !entry->result.reproducer.empty());
    detail_->setText(entry != nullptr ? dotted({shown(entry->result.name), sentence(entry->result.detail)})
                                      : Ui::tr("A check that fails in a kernel has a reproducer: a folder that shows "
                                               "the fault without Sigmill, ready for the vendor."));
}

} // namespace sigmill::gui
