#include "verify/verify_page.h"

#include "bench/pool_input.h"
#include "look/widgets.h"
#include "verify/options_bar.h"
#include "verify/preview_view.h"
#include "verify/run_view.h"
#include "verify/welcome.h"

#include <cmath>

namespace sigmill::gui {
namespace {

std::vector<Choice> demoKeyChoices() {
    std::vector<Choice> list;
    list.reserve(allKeyTypes.size());
    for (const KeyType type : allKeyTypes)
        list.push_back({{}, static_cast<int>(type), shown(keyTitle(demoPool(type)))});
    return list;
}

} // namespace

VerifyPage::VerifyPage(Devices& devices, BackgroundTasks& tasks)
    : Page("verify", devices, tasks), views_(new QStackedWidget),
      demoKeys_(choices("demoKeys", Ui::phrase("The demo’s algorithm"), demoKeyChoices())),
      welcome_(makeWelcome(
          demoKeys_, [this] { runDemo(); }, [this] { chooseFiles(Source::Use::Undecided); })),
      options_(new OptionsBar(inputs_)), preview_(new PreviewView(inputs_)),
      setup_(holder(column({{preview_, 1}, options_}))), runView_(new RunView),
      back_(button("back", Ui::phrase("Files and options"), [this] { leaveRun(); })),
      clear_(button("clear", Ui::phrase("Clear"), [this] { inputs_.replace({}); })) {
    for (QWidget* view : std::initializer_list<QWidget*>{welcome_, setup_, runView_})
        views_->addWidget(view);
    addExports();
    arrange(row({back_, clear_}, 8), column({views_}));

    connect(&inputs_, &Inputs::changed, this, &VerifyPage::followInputs);
    connect(&devices_, &Devices::listChanged, this, [this] {
        if (std::exchange(demoPending_, false))
            runDemo();
    });
}

void VerifyPage::chooseFiles(Source::Use use) {
    preview_->chooseFiles(use);
}

void VerifyPage::chooseFolder() {
    preview_->chooseFolder(Source::Use::Undecided);
}

void VerifyPage::findRecord() {
    runView_->records()->focusSearch();
}

bool VerifyPage::canStart() const {
    return Page::canStart() && (inputs_.complete() || (run_ && run_->request().demo()));
}

void VerifyPage::start() {
    if (run_ && run_->request().demo())
        return runDemo();
    rememberInputs(inputs_.sources());
    begin(inputs_.request());
}

void VerifyPage::runDemo() {
    if (!devices_.listed())
        demoPending_ = true;
    else if (devices_.ready())
        begin({.demoSeconds = 30, .demoKeys = demoKeys()});
    else
        tasks_.tell(Tone::Warning, devices_.inUse() ? Ui::tr("The devices are busy. Stop the other job first.")
                                                    : Ui::tr("Tick a device first."));
}

void VerifyPage::begin(Request request) {
    request.devices = idsOf(devices_.ticked());
    request.crossCheck = options_->crossCheck();
    run_ = std::make_shared<Verification>(std::move(request));
    progress_ = {};
    history_ = {};
    stopped_ = false;
    runView_->setError({});
    runView_->records()->setRun(run_);
    launch([run = run_, engines = devices_.engines()](const Worker::Link& link) { run->run(engines, link.stop()); },
           [this](const Outcome& outcome) {
               follow(true);
               runView_->setError(outcome.error);
               stopped_ = !outcome.completed() || run_->summary()->interrupted;
               if (!stopped_ && !run_->request().out.empty())
                   tasks_.tellSaved(run_->request().out);
               if (!stopped_ && !run_->request().report.empty())
                   saveReport(run_, run_->request().report);
               if (std::exchange(leaveAfterRun_, false))
                   leaveRun();
           },
           [this] { follow(false); });
}

void VerifyPage::follow(bool last) {
    progress_ = run_->progress();
    for (const DeviceShare& device : progress_.devices)
        devices_.setState(device.id, device.state);
    if (history_.add(progress_, last))
        presentRun();
}

void VerifyPage::followInputs() {
    if (!inputs_.looking())
        return refresh();
    if (!running())
        return leaveRun();
    leaveAfterRun_ = demoRunning();
    if (leaveAfterRun_)
        stop();
    else
        tasks_.tell(Tone::Good, Ui::tr("The files are kept for the next run."));
}

void VerifyPage::leaveRun() {
    run_.reset();
    runView_->records()->setRun({});
    refresh();
}

void VerifyPage::present() {
    views_->setCurrentWidget(run_ ? runView_ : inputs_.sources().empty() ? welcome_ : setup_);
    header()->setVisible(views_->currentWidget() != welcome_);
    back_->setVisible(run_ && !running());
    clear_->setVisible(!run_);
    if (run_)
        presentRun();
    else if (inputs_.looking())
        setHeading(Ui::tr("Verify"), Ui::tr("Looking at the files…"));
    else
        setHeading(Ui::tr("Verify"), inputs_.complete() ? Ui::tr("See what was recognised, then start.")
                                                        : Ui::tr("Add the signatures to verify."));
}

std::optional<double> VerifyPage::shareDone() const {
    if (run_->request().demo())
        return progress_.seconds / run_->request().demoSeconds;
    if (const std::uint64_t total = progress_.totalBytes.value_or(0); total > 0)
        return static_cast<double>(progress_.inputBytes) / static_cast<double>(total);
    return {};
}

void VerifyPage::presentRun() {
    const Request& request = run_->request();
    const std::uint64_t records = progress_.counts.records();
    QStringList status{Ui::tr("%1 records in %2", nullptr, plural(records))
                           .arg(countLabel(records), durationLabel(progress_.seconds))};
    const std::optional<double> share = shareDone();
    if (!running())
        status.prepend(stopped_ ? Ui::tr("Stopped before the end") : Ui::tr("Finished"));
    else if (share > 0.01 && share < 1 && progress_.seconds > 1)
        status
            << Ui::tr("about %1 left").arg(durationLabel(std::ceil(progress_.seconds * (1 - *share) / *share), true));
    if (request.demo())
        status << shown(keyTitle(demoPool(request.demoKeys)))
               << Ui::tr("%1 test signatures, repeated").arg(countLabel(demoPool().size));
    setHeading(request.demo() ? Ui::tr("Demo") : namesOf(request.signatures), dotted(status));
    setProgress(share);
    runView_->present(*run_, progress_, history_, running());
}

} // namespace sigmill::gui
