#include "verify/verify_page.h"

#include "bench/pool_input.h"
#include "look/widgets.h"
#include "verify/history_view.h"
#include "verify/options_bar.h"
#include "verify/preview_view.h"
#include "verify/run_view.h"
#include "verify/run_words.h"
#include "verify/welcome.h"
#include "work/mapped.h"

#include <cmath>

namespace sigmill::gui {
namespace {

Choice demoKeyChoice(KeyType type) {
    return {{}, static_cast<int>(type), shown(keyTitle(demoPool(type)))};
}

std::optional<double> shareDone(const Request& request, const Progress& progress) {
    if (request.demo())
        return progress.seconds / request.demoSeconds;
    if (const std::uint64_t total = progress.totalBytes.value_or(0); total > 0)
        return static_cast<double>(progress.inputBytes) / static_cast<double>(total);
    return {};
}

} // namespace

VerifyPage::VerifyPage(Devices& devices, BackgroundTasks& tasks)
    : Page("verify", devices, tasks), views_(new QStackedWidget),
      demoKeys_(choices("demoKeys", Ui::phrase("The demo’s algorithm"), mapped(allKeyTypes, demoKeyChoice))),
      welcome_(makeWelcome(
          demoKeys_, [this] { runDemo(); }, [this] { chooseFiles(this, inputs_, Source::Use::Undecided); },
          [this] { showHistory(); })),
      options_(new OptionsBar(inputs_, [this] { mapColumns(); })),
      setup_(scrolling(holder(column({{new PreviewView(inputs_, tasks, previewRemedies()), 1}, options_}, 8)))),
      runView_(new RunView(runRemedies())), runArea_(scrolling(runView_)),
      history_(new HistoryView(tasks, std::bind_front(&VerifyPage::openRun, this))),
      back_(button("back", Ui::phrase("Files and options"), [this] { showView(View::Inputs); })),
      results_(button("results", Ui::phrase("Results"), [this] { showView(View::Run); })),
      clear_(button("clear", Ui::phrase("Clear"), [this] { inputs_.replace({}); })),
      historyButton_(button("history", Ui::phrase("History"), [this] { showHistory(); })) {
    for (QWidget* view : std::initializer_list<QWidget*>{welcome_, setup_, runArea_, history_})
        views_->addWidget(view);
    addExports();
    arrange(row({back_, clear_, results_, historyButton_, runView_->chartsButton()}, 6), column({views_}));

    connect(&inputs_, &Inputs::changed, this, &VerifyPage::followInputs);
    connect(&inputs_, &Inputs::answerWanted, this, &VerifyPage::startWhenReady);
    connect(&devices_, &Devices::changed, this, &VerifyPage::startIfPending);
    connect(&inputs_, &Inputs::headingsUnknown, this, [this] {
        if (view_ == View::Inputs && isVisible())
            mapColumns();
    });
}

void VerifyPage::findRecord() {
    if (run_)
        showView(View::Run);
    runView_->records()->focusSearch();
}

void VerifyPage::showHistory() {
    history_->reload();
    showView(View::History);
}

void VerifyPage::chooseRun() {
    history_->chooseFile();
}

void VerifyPage::paste(const QString& text, Source::Use use) try {
    leaveRun();
    if (!inputs_.paste(text, use))
        tasks_.tell(Tone::Warning, Ui::tr("The clipboard holds no token, certificate or key."));
} catch (const Error& error) {
    tasks_.tell(Tone::Bad, sentence(error.note()));
}

void VerifyPage::openRun(const Paths& shares) {
    if (demoRunning()) {
        connect(
            &devices_, &Devices::changed, this, [this, shares] { openRun(shares); }, Qt::SingleShotConnection);
        return stop();
    }
    if (running())
        return tasks_.tell(Tone::Warning, Ui::tr("A run is going on. Stop it first."));
    opener_.compute(std::bind_front(Verification::open, shares),
                    [this, shares](std::shared_ptr<Verification> opened, const Outcome& outcome) {
                        if (outcome.completed()) {
                            setRun(std::move(opened));
                            window()->setWindowTitle(namesOf(shares));
                            setFocus();
                            // The other pages benchmark and present the inputs.
                            inputs_.borrow(run_->request().repeatable() ? run_->request() : Request());
                        } else {
                            tasks_.tell(Tone::Bad, sentence(outcome.error));
                        }
                        refresh();
                    });
    refresh();
}

bool VerifyPage::settled() const {
    return !opener_.busy() && !startPending_ && runView_->records()->model().settled();
}

bool VerifyPage::canStart() const {
    if (!Page::canStart() || view_ == View::History)
        return false;
    if (showsRun() && (run_->request().demo() || run_->reopened()))
        return run_->request().demo() || run_->request().repeatable();
    return inputs_.ready() && options_->valid();
}

void VerifyPage::start() {
    if (showsRun() && run_->request().demo())
        return runDemo();
    if (showsRun() && run_->reopened())
        return runRemedies().readWith([](ReadOptions&) {});
    Request request = inputs_.request();
    if (!request.pasted.any())
        rememberInputs(inputs_.sources());
    options_->complete(request);
    begin(std::move(request));
}

void VerifyPage::startWhenReady() {
    // The end of a long run must not be swept away.
    startPending_ = runGivesWay();
    startIfPending();
}

void VerifyPage::startIfPending() {
    if (!inputs_.looking() && devices_.listed() && !running() && std::exchange(startPending_, false) && canStart())
        start();
}

void VerifyPage::runDemo() {
    disconnect(&devices_, &Devices::listChanged, this, &VerifyPage::runDemo);
    if (!devices_.listed())
        connect(&devices_, &Devices::listChanged, this, &VerifyPage::runDemo, Qt::SingleShotConnection);
    else if (devices_.ready())
        begin({.demoSeconds = 30, .demoKeys = demoKeys()});
    else
        tasks_.tell(Tone::Warning, devices_.inUse() ? Ui::tr("The devices are busy. Stop the other job first.")
                                                    : Ui::tr("Tick a device first."));
}

void VerifyPage::setRun(std::shared_ptr<Verification> run) {
    window()->setWindowTitle("Sigmill");
    runView_->setRun(run);
    // Freeing millions of records would hold up the window.
    tasks_.run([old = std::exchange(run_, std::move(run))](const Worker::Link&) {}, [] {});
    view_ = View::Run;
    startPending_ = false;
}

void VerifyPage::begin(Request request) {
    request.job.devices = mapped(devices_.ticked(), &Device::id);
    opener_.abandon();
    setRun(std::make_shared<Verification>(std::move(request)));
    launch([run = run_, engines = devices_.engines()](const Worker::Link& link) { run->run(engines, link.stop); },
           [this](const Outcome& outcome) {
               follow();
               runView_->setError(outcome.error);
               if (const Note unsaved = run_->saveProblem(); !unsaved.empty())
                   tasks_.tell(Tone::Bad, Ui::tr("This run is not in the history. Export it to keep it.") + ' ' +
                                              sentence(unsaved));
               // A run that could read nothing writes nothing.
               const bool whole =
                   outcome.completed() && !run_->summary()->interrupted && run_->summary()->counts.records() > 0;
               for (const std::filesystem::path& output : {run_->request().out, run_->request().report})
                   if (whole && !output.empty())
                       tasks_.tellSaved(output);
               if (view_ == View::History)
                   history_->reload();
           },
           [this] { follow(); });
}

void VerifyPage::follow() {
    for (const DeviceShare& device : run_->progress().devices)
        devices_.setState(device.id, device.state);
    if (run_->sample() && showsRun())
        presentRun();
}

void VerifyPage::followInputs() {
    if (!inputs_.looking()) {
        refresh();
        return startIfPending();
    }
    if (inputs_.borrowed())
        return;
    leaveRun();
    if (showsRun())
        tasks_.tell(Tone::Quiet, Ui::tr("The files are kept for the next run."));
}

/// A run of the user's files goes on. One of pasted text that is gone would end under the same title as its successor.
bool VerifyPage::runGivesWay() const {
    if (!running())
        return true;
    const Pasted& pasted = run_->request().pasted;
    return demoRunning() || pasted.signatures || (pasted.keys && pasted.keys != inputs_.request().pasted.keys);
}

/// The user has given something new, and no earlier run must pass for the answer to it.
void VerifyPage::leaveRun() {
    opener_.abandon();
    startPending_ = false;
    if (!runGivesWay())
        return;
    view_ = View::Inputs;
    stop();
}

void VerifyPage::showView(View view) {
    if (view == View::Inputs)
        inputs_.keep();
    view_ = view;
    refresh();
}

void VerifyPage::resizeEvent(QResizeEvent* event) {
    runView_->setLow(height() < 660);
    Page::resizeEvent(event);
}

void VerifyPage::present() {
    QWidget* inputs = inputs_.sources().empty() && !running() ? welcome_ : setup_;
    views_->setCurrentWidget(view_ == View::History ? history_ : showsRun() ? runArea_ : inputs);
    header()->setVisible(views_->currentWidget() != welcome_ || opener_.busy());
    back_->setVisible(view_ != View::Inputs && !running());
    clear_->setVisible(view_ == View::Inputs);
    results_->setVisible(run_ && !showsRun());
    historyButton_->setVisible(view_ != View::History && !running());
    if (!showsRun())
        runView_->chartsButton()->hide();
    if (opener_.busy())
        setHeading(Ui::tr("Verify"), Ui::tr("Opening the saved run…"));
    else if (showsRun())
        presentRun();
    else if (view_ == View::History)
        setHeading(Ui::tr("History"), Ui::tr("Earlier runs, the latest first."));
    else if (inputs_.looking())
        setHeading(Ui::tr("Verify"), Ui::tr("Looking at the files…"));
    else
        setHeading(Ui::tr("Verify"), inputs_.ready() ? Ui::tr("See what was recognised, then start.")
                                                     : Ui::tr("Add the signatures to verify."));
}

void VerifyPage::presentRun() {
    const Request& request = run_->request();
    const Progress progress = run_->progress();
    const std::uint64_t records = progress.counts.records();
    QStringList status{
        Ui::tr("%1 records in %2", nullptr, plural(records)).arg(countLabel(records), durationLabel(progress.seconds))};
    const std::optional<double> share = shareDone(request, progress);
    const std::shared_ptr<const Summary> summary = run_->summary();
    if (!running())
        status.prepend(!summary || summary->interrupted ? Ui::tr("Stopped before the end") : Ui::tr("Finished"));
    else if (share > 0.01 && share < 1 && progress.seconds > 1)
        status << Ui::tr("about %1 left").arg(durationLabel(std::ceil(progress.seconds * (1 - *share) / *share), true));
    if (request.demo())
        status << shown(keyTitle(demoPool(request.demoKeys)))
               << Ui::tr("%1 test signatures, repeated").arg(countLabel(demoPool().size));
    if (run_->reopened())
        status << Ui::tr("saved run of %1 on %2").arg(dateLabel(*run_->facts()), shown(run_->facts()->host));
    if (const std::uint64_t shares = run_->reopened() ? run_->facts()->shares : 0; shares > 0)
        status << Ui::tr("%1 shares", nullptr, plural(shares)).arg(countLabel(shares));
    if (request.pasted.any())
        status << Ui::tr("not stored");
    setHeading(request.demo() ? Ui::tr("Demo") : namesOf(request.signatures), dotted(status));
    setProgress(share);
    runView_->chartsButton()->setVisible(runView_->hasCharts());
    runView_->present(progress, running());
}

} // namespace sigmill::gui
