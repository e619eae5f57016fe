#include "benchmark/benchmark_page.h"

#include "base/note.h"
#include "benchmark/comparison_export.h"
#include "benchmark/plan_bar.h"
#include "benchmark/results_view.h"
#include "look/file_dialog.h"
#include "look/question.h"
#include "model/device.h"
#include "system/atomic_file.h"
#include "work/mapped.h"

#include <QFile>

#include <algorithm>

namespace sigmill::gui {

BenchmarkPage::BenchmarkPage(Devices& devices, BackgroundTasks& tasks, const Inputs& inputs)
    : Page("benchmark", devices, tasks), inputs_(inputs), stored_(storedResults()), banner_(new Banner("notice")),
      plan_(new PlanBar([this] { present(); })), planning_(button("planOptions", Ui::phrase("What to measure"))),
      ownFiles_(button("runMyFiles", Ui::phrase("Run my files on each device"), [this] { startOwnFiles(); })),
      compare_(withGlyph(button("compare", Ui::phrase("Machines")), Glyph::Bars)),
      results_(new ResultsView(stored_.sets, row({planning_, compare_}, 6), plan_,
                               [this](const BenchCase& which) { plan_->select(which); })) {
    plan_->hide();
    planning_->setCheckable(true);
    connect(planning_, &QPushButton::toggled, plan_, &QWidget::setVisible);
    auto* menu = new QMenu(compare_);
    menu->setObjectName("machines");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillCompareMenu(menu); });
    compare_->setMenu(menu);
    addExports();
    arrange(row({ownFiles_}), column({banner_, {results_, 1}}, 8));
}

void BenchmarkPage::exportFile(const QString& stem, const QString& type, std::string content) {
    askWhereToSave(this, Ui::tr("Save results"), stem, {{type, type.toLower()}},
                   [this, content = std::move(content)](const std::filesystem::path& path) {
                       tasks_.save(path, [=, request = inputs_.request()](const Worker::Link&) {
                           request.requireNoInput(path);
                           replaceFile(path, content);
                       });
                   });
}

void BenchmarkPage::addExports() {
    const auto any = [this] { return !casesOf(stored_.sets).empty(); };
    const auto settled = [this, any] { return !running() && any(); };
    const auto page = [this] { return comparisonPage(stored_.sets, results_->chosen(), results_->need()); };
    addExport("exportComparisonPdf", Ui::phrase("Recommendation as PDF…"), settled,
              [=, this] { exportFile("recommendation", "PDF", pageAsPdf(page()).toStdString()); });
    addExport("exportComparison", Ui::phrase("Recommendation as HTML…"), settled,
              [=, this] { exportFile("recommendation", "HTML", page().toStdString()); });
    addExport("exportNumbers", Ui::phrase("Comparison as numbers…"), settled,
              [this] { exportFile("comparison", "CSV", comparisonNumbers(stored_.sets, results_->need())); });
    addExport(
        "saveResults", Ui::phrase("This machine’s results…"), [this] { return !running() && !own().results.empty(); },
        [this] { exportFile("benchmark", "JSON", toJson(own())); });
    exportMenu()->addSeparator();
    addExport("exportBars", Ui::phrase("Bar chart…"), any, [this] { exportChart(results_->bars(), "benchmark"); });
    addExport("exportThroughput", Ui::phrase("Throughput chart…"), any,
              [this] { exportChart(results_->throughput(), "batch-throughput"); });
    addExport("exportLatency", Ui::phrase("Latency chart…"), any,
              [this] { exportChart(results_->latency(), "batch-latency"); });
    exportMenu()->addSeparator();
    addCopy(results_->tableView());
}

void BenchmarkPage::fillCompareMenu(QMenu* menu) {
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>());
    auto* forget = new QMenu(Ui::tr("Forget results"), menu);
    for (const ResultSet& set : stored_.sets) {
        const auto index = static_cast<std::size_t>(&set - stored_.sets.data());
        const QString text = set.machine().replace('&', "&&");
        if (!set.file.empty() && QFile::exists(fromPath(set.file)))
            forget->addAction(text, this, [this, set] { askToForget(set); })->setObjectName("forget " + set.title());
        if (set.origin == ResultSet::Origin::Here)
            continue;
        QAction* action = menu->addAction(text, this, [this, index](bool isShown) {
            stored_.sets[index].shown = isShown;
            refresh();
        });
        action->setCheckable(true);
        action->setChecked(set.shown);
    }
    menu->addSeparator();
    menu->addAction(Ui::tr("Open saved results…"), this, &BenchmarkPage::chooseResults);
    menu->addMenu(forget)->setEnabled(!forget->isEmpty() && !running());
}

void BenchmarkPage::askToForget(const ResultSet& set) {
    const QString question = Ui::tr("Forget these results? Files that you exported or opened stay as they are.");
    askBefore(this, question + "\n\n" + set.machine(), {}, Ui::tr("Forget results"), [this, path = set.file] {
        if (QFile file(path); !file.remove())
            return tasks_.tell(Tone::Bad, dotted({fromPath(path), file.errorString()}));
        if (path == stored_.sets.front().file)
            own().results.clear();
        else
            std::erase_if(stored_.sets, [&](const ResultSet& one) { return one.file == path; });
        refresh();
    });
}

void BenchmarkPage::chooseResults() {
    askForFiles(this, Ui::tr("Open saved results"), "JSON (*.json)", [this](const Paths& paths) { open(paths); });
}

void BenchmarkPage::open(const Paths& paths) {
    for (const std::filesystem::path& path : paths) {
        auto read = std::make_shared<ResultSet>();
        tasks_.run([=](const Worker::Link&) { *read = importResults(path); },
                   [=, this] {
                       std::erase_if(stored_.sets, [&](const ResultSet& set) { return set.file == read->file; });
                       stored_.sets.insert(stored_.sets.begin() + 1, *read);
                       if (!read->content.results.empty())
                           results_->choose(BenchCase::of(read->content.results.front(), read->content));
                       refresh();
                   });
    }
}

void BenchmarkPage::start() {
    measure(plan_->plan(), {});
}

void BenchmarkPage::startOwnFiles() {
    if (!inputs_.complete())
        return tasks_.tell(Tone::Warning, Ui::tr("Add your signatures and keys on the Verify page first."));
    measure(plan_->plan(), inputs_.request());
}

void BenchmarkPage::measure(BenchPlan plan, std::optional<Request> request) {
    // The speed-ups need the CPU engines. They go first, so that there are bars to see while kernels are built.
    plan.devices = mapped(devices_.tickedWith({openSslId, simdId}), &Device::id);
    std::stable_partition(plan.devices.begin(), plan.devices.end(),
                          [](const std::string& id) { return engineKind(id) != EngineKind::OpenCl; });
    planning_->setChecked(false);
    complete_ = own();
    measured_.clear();
    activity_ = {};
    done_ = 0;
    outcome_.reset();
    const auto task = [this, plan, request = std::move(request),
                       catalog = devices_.catalog()](const Worker::Link& link) {
        const auto progress = [&](const Note& activity, double done) {
            link.post([=, this] {
                activity_ = activity;
                done_ = done;
            });
        };
        const auto result = [&](std::size_t, const BenchResult& latest, bool finished) {
            link.post([=, this] { take(latest, finished); });
            try {
                if (finished)
                    storeResult(latest);
            } catch (const Error& error) {
                link.post([this, note = error.note()] { stored_.problems = {note}; });
            }
        };
        BenchPlan whole = plan;
        if (request)
            whole.files = static_cast<const RunSpec&>(*request);
        runBenchmark(*catalog, whole, {progress, result}, link.stop);
    };
    launch(
        task,
        [this](const Outcome& outcome) {
            outcome_ = outcome;
            own() = complete_;
        },
        [this] {
            // Drawing more often would take time from the CPU engines that are being measured.
            if (presented_.hasExpired(480))
                present();
        });
}

void BenchmarkPage::take(const BenchResult& result, bool finished) {
    mergeResult(own(), result);
    if (measured_.empty())
        results_->choose(BenchCase::of(result, own()));
    if (finished) {
        complete_ = own();
        measured_.push_back(result);
    }

    if (result.wrongAnswer)
        devices_.setState(result.device, DeviceState::Wrong);
    else if (result.status == BenchStatus::Failed)
        devices_.setState(result.device, DeviceState::Failed);
    else
        devices_.setState(result.device, finished ? DeviceState::Resting : DeviceState::Working);
}

void BenchmarkPage::present() {
    presented_.start();
    QString status = Ui::tr("Start measures %1 on this machine.").arg(plan_->title());
    if (running())
        status = sentence(activity_);
    else if (outcome_)
        status = dotted({outcome_->completed() ? Ui::tr("Finished") : Ui::tr("Stopped before the end"), status});
    setHeading(Ui::tr("Benchmark"), status);
    setProgress(done_);
    plan_->setEnabled(!running());
    ownFiles_->setEnabled(canStart());
    // The status line needs the room.
    ownFiles_->setVisible(!running());
    results_->present();
    presentBanner();
}

void BenchmarkPage::presentBanner() {
    if (const auto wrong = std::ranges::find_if(measured_, &BenchResult::wrongAnswer); wrong != measured_.end())
        banner_->alarm(Ui::tr("A device gave a wrong answer to a record whose answer is known."),
                       {dotted({shown(wrong->name), sentence(wrong->detail)})});
    else if (outcome_ && !outcome_->error.empty())
        banner_->tell(Tone::Bad, Ui::tr("The run could not be completed"), {sentence(outcome_->error)});
    else if (!stored_.problems.empty())
        banner_->tell(Tone::Warning, Ui::tr("Some results could not be kept or read again"),
                      sentences(stored_.problems));
    else
        banner_->hide();
}

} // namespace sigmill::gui
