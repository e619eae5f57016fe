#include "benchmark/benchmark_page.h"

#include "base/note.h"
#include "benchmark/plan_bar.h"
#include "benchmark/results_view.h"
#include "look/file_dialog.h"
#include "model/device.h"
#include "system/atomic_file.h"

#include <QFile>

#include <algorithm>

namespace sigmill::gui {
namespace {

BenchResults readResults(const std::filesystem::path& path) {
    // Far more than any benchmark writes, and little enough to hold if the wrong file was chosen.
    constexpr qint64 longest = 16 << 20;
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw Error(Note(PHRASE("core", "Cannot read %1: %2"), path.string(), file.errorString().toStdString()));
    try {
        return parseBenchResults(file.read(longest).toStdString());
    } catch (const Error& error) {
        throw Error(withCause(Note(PHRASE("core", "Cannot use %1."), path.string()), error.note()));
    }
}

} // namespace

BenchmarkPage::BenchmarkPage(Devices& devices, BackgroundTasks& tasks)
    : Page("benchmark", devices, tasks), sets_(referenceResults()), banner_(new Banner("notice")), plan_(new PlanBar),
      results_(new ResultsView(sets_)) {
    sets_.insert(sets_.begin(), ResultSet());
    QPushButton* compare = withGlyph(button("compare", Ui::phrase("Compare")), Glyph::Bars);
    auto* menu = new QMenu(compare);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillCompareMenu(menu); });
    compare->setMenu(menu);
    addExports();
    arrange(row({compare}), column({banner_, plan_, {results_, 1}}));
}

void BenchmarkPage::addExports() {
    addExport(
        "saveResults", Ui::phrase("This machine’s results…"), [this] { return !running() && !own().results.empty(); },
        [this] {
            askWhereToSave(this, Ui::tr("Save results"), "benchmark", {{"JSON", "json"}},
                           [this, json = toJson(own())](const std::filesystem::path& path) {
                               tasks_.save(path, [=](const Worker::Link&) { replaceFile(path, json); });
                           });
        });
    exportMenu()->addSeparator();
    const auto timed = [this] { return !results_->latency().lines().series.empty(); };
    addExport(
        "exportBars", Ui::phrase("Bar chart…"), [this] { return !results_->bars().rows().empty(); },
        [this] { exportChart(results_->bars(), "benchmark"); });
    addExport("exportThroughput", Ui::phrase("Throughput chart…"), timed,
              [this] { exportChart(results_->throughput(), "batch-throughput"); });
    addExport("exportLatency", Ui::phrase("Latency chart…"), timed,
              [this] { exportChart(results_->latency(), "batch-latency"); });
    exportMenu()->addSeparator();
    addCopy(results_->tableView());
}

void BenchmarkPage::fillCompareMenu(QMenu* menu) {
    menu->clear();
    for (std::size_t index = 1; index < sets_.size(); ++index) {
        QAction* action = menu->addAction(sets_[index].title().replace('&', "&&"), this, [this, index](bool shown) {
            sets_[index].shown = shown;
            refresh();
        });
        action->setCheckable(true);
        action->setChecked(sets_[index].shown);
    }
    menu->addSeparator();
    menu->addAction(Ui::tr("Open saved results…"), this, &BenchmarkPage::chooseResults);
}

void BenchmarkPage::chooseResults() {
    askForFiles(this, Ui::tr("Open saved results"), "JSON (*.json)", [this](const Paths& paths) { open(paths); });
}

void BenchmarkPage::open(const Paths& paths) {
    for (const std::filesystem::path& path : paths) {
        auto read = std::make_shared<BenchResults>();
        tasks_.run([=](const Worker::Link&) { *read = readResults(path); },
                   [=, this] {
                       const auto same = std::ranges::find(sets_.begin() + 1, sets_.end(), *read, &ResultSet::content);
                       if (same == sets_.end())
                           sets_.push_back({ResultSet::Origin::File, fileName(path), *read});
                       else
                           same->shown = true;
                       refresh();
                   });
    }
}

void BenchmarkPage::start() {
    BenchPlan plan = plan_->plan();
    // The speed-ups need the CPU engines. They go first, so that there are bars to see while kernels are built.
    plan.devices = idsOf(devices_.tickedWith({openSslId, simdId}));
    std::stable_partition(plan.devices.begin(), plan.devices.end(),
                          [](const std::string& id) { return engineKind(id) != EngineKind::OpenCl; });
    own() = {thisHost(), {}};
    complete_.clear();
    activity_ = {};
    done_ = 0;
    outcome_ = {};
    const auto task = [this, plan, catalog = devices_.catalog()](const Worker::Link& link) {
        const auto progress = [&](const Note& activity, double done) {
            link.post([=, this] {
                activity_ = activity;
                done_ = done;
            });
        };
        const auto result = [&](std::size_t index, const BenchResult& latest, bool finished) {
            link.post([=, this] { take(index, latest, finished); });
        };
        runBenchmark(*catalog, plan, {progress, result}, link.stop());
    };
    launch(
        task,
        [this](const Outcome& outcome) {
            outcome_ = outcome;
            own().results = complete_;
        },
        [this] {
            // Drawing more often would take time from the CPU engines that are being measured.
            if (presented_.hasExpired(240))
                present();
        });
}

void BenchmarkPage::take(std::size_t index, const BenchResult& result, bool finished) {
    own().results.resize(std::max(index + 1, own().results.size()));
    own().results[index] = result;
    if (finished)
        complete_.push_back(result);

    if (result.wrongAnswer)
        devices_.setState(result.device, DeviceState::Wrong);
    else if (result.status == BenchStatus::Failed)
        devices_.setState(result.device, DeviceState::Failed);
    else
        devices_.setState(result.device, finished ? DeviceState::Resting : DeviceState::Working);
}

void BenchmarkPage::present() {
    presented_.start();
    const BenchHost& host = own().host;
    QString status = Ui::tr("Measures the ticked devices beside OpenSSL, and checks every verdict.");
    if (running())
        status = sentence(activity_);
    else if (!own().results.empty())
        status = dotted({outcome_.completed() ? Ui::tr("Finished") : Ui::tr("Stopped before the end"), shown(host.cpu),
                         Ui::tr("%1 cores", nullptr, plural(host.cores)).arg(host.cores)});
    setHeading(Ui::tr("Benchmark"), status);
    setProgress(done_);
    plan_->setEnabled(!running());
    results_->present();

    if (const auto wrong = std::ranges::find_if(own().results, &BenchResult::wrongAnswer); wrong != own().results.end())
        banner_->alarm(Ui::tr("A device gave a wrong answer to a record whose answer is known."),
                       {dotted({shown(wrong->name), sentence(wrong->detail)})});
    else if (!outcome_.error.empty())
        banner_->tell(Tone::Bad, Ui::tr("The run could not be completed"), {sentence(outcome_.error)});
    else
        banner_->hide();
}

} // namespace sigmill::gui
