// Runs the real main window through one verification and its triage without a display, takes screenshots, and measures
// how long the event loop is held up.
#include "charts/line_chart.h"
#include "system/abrupt_exit.h"
#include "verify/verify_page.h"
#include "window/main_window.h"
#include "work/run_history.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <cstdio>
#include <ctime>

namespace sigmill::gui {
namespace {

bool chartsDrawn(const VerifyPage& page) {
    return std::ranges::none_of(std::array{"throughput", "agreement"}, [&](const char* name) {
        return static_cast<const LineChart*>(page.findChild<QWidget*>(name))->lines().series.empty();
    });
}

/// The processor time of the calling thread. A stall without it was spent waiting, on a busy machine for a core.
double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

class Measurement : public QObject {
public:
    Measurement(MainWindow& window, const QCommandLineParser& options, QElapsedTimer sinceLaunch)
        : window_(window), options_(options), sinceLaunch_(sinceLaunch) {
        pulse_.setTimerType(Qt::PreciseTimer);
        pulse_.callOnTimeout(this, &Measurement::beat);
        pulse_.start(5);
    }

private:
    void beat() {
        VerifyPage& page = window_.verifyPage();
        if (!sinceBeat_.isValid())
            return begin(page);
        longestStall_ = std::max(longestStall_, sinceBeat_.elapsed());
        longestWork_ = std::max(longestWork_, threadMilliseconds() - workAtBeat_);
        if (!page.running())
            return page.settled() ? takeStep(page) : restartClocks();
        if (!firstCharts_ && chartsDrawn(page))
            firstCharts_ = sinceLaunch_.elapsed();
        if (during_.isNull() && options_.isSet("out") && page.progress().seconds >= options_.value("at").toDouble())
            during_ = window_.grab();
        restartClocks();
    }

    /// What a user does with the results, one thing each time the table has caught up.
    void takeStep(VerifyPage& page) {
        auto* records = page.findChild<QTableView*>("records");
        const auto sortBy = [records](int column) { Q_EMIT records->horizontalHeader()->sectionClicked(column); };
        const std::vector<std::pair<const char*, std::function<void()>>> steps{
            {"the run", [] {}},
            {"showing all", [&] { page.findChild<QPushButton*>("showAll")->click(); }},
            {"sorting by id", [&] { sortBy(1); }},
            {"scrolling to the end", [&] { records->scrollToBottom(); }},
            {"selecting all", [&] { records->selectAll(); }},
            {"searching", [&] { page.findChild<QLineEdit*>("search")->setText("12"); }},
            {"reopening", [&] {
                 if (const std::vector<PastRun> runs = listRuns(); !runs.empty())
                     page.openRun({runs.front().path});
             }}};
        // A step's drawing comes after its answer.
        if (++idleBeats_ < 20)
            return restartClocks();
        std::printf("%s: longest stall %lld ms, with %.0f ms of processor time at most\n", steps[step_].first,
                    longestStall_, longestWork_);
        if (step_ == 0)
            std::printf("processor time of all threads: %.0f ms to open the window, %.0f ms for the run\n",
                        1e3 * static_cast<double>(atStart_) / CLOCKS_PER_SEC,
                        1e3 * static_cast<double>(std::clock() - atStart_) / CLOCKS_PER_SEC);
        longestStall_ = idleBeats_ = 0;
        longestWork_ = 0;
        if (step_ == 0 && options_.isSet("out"))
            end_ = window_.grab();
        if (++step_ == steps.size())
            return finish(page.progress());
        restartClocks();
        steps[step_].second();
    }

    void restartClocks() {
        sinceBeat_.start();
        workAtBeat_ = threadMilliseconds();
    }

    void begin(VerifyPage& page) {
        Devices& devices = window_.devices();
        if (!devices.listed() || page.inputs().looking())
            return;
        if (const QStringList wanted = options_.values("device"); !wanted.isEmpty())
            for (const Device& device : devices.list().devices)
                devices.setTicked(device, wanted.contains(QString::fromStdString(device.id)));
        if (!devices.ready()) {
            qCritical("None of these devices can be used.");
            return QApplication::exit(2);
        }
        restartClocks();
        atStart_ = std::clock();
        if (page.canStart())
            page.start();
        else
            page.runDemo();
    }

    void finish(const Progress& progress) {
        pulse_.stop();
        std::printf("%s\nrecords %ju, seconds %.3f, per second %.0f\n",
                    qPrintable(window_.verifyPage().findChild<QLabel*>("status")->text()),
                    std::uintmax_t{progress.counts.records()}, progress.seconds, progress.perSecond());
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::printf("peak memory %ld MiB\n", usage.ru_maxrss / 1024);
        if (firstCharts_)
            std::printf("both charts drawn %lld ms after the launch\n", *firstCharts_);
        const QString stem = options_.value("out");
        const bool saved = stem.isEmpty() ||
                           (end_.save(stem + "-end.png") && (during_.isNull() || during_.save(stem + "-during.png")));
        if (!saved)
            qCritical("The screenshots could not be saved.");
        QApplication::exit(saved ? 0 : 2);
    }

    MainWindow& window_;
    const QCommandLineParser& options_;
    QElapsedTimer sinceLaunch_;
    std::optional<qint64> firstCharts_;
    std::clock_t atStart_ = 0;
    QTimer pulse_;
    QElapsedTimer sinceBeat_;
    qint64 longestStall_ = 0;
    double workAtBeat_ = 0;
    double longestWork_ = 0;
    std::size_t step_ = 0;
    int idleBeats_ = 0;
    QPixmap during_;
    QPixmap end_;
};

} // namespace
} // namespace sigmill::gui

int main(int argc, char** argv) {
    sigmill::AbruptExit::allow();
    using namespace sigmill::gui;

    QElapsedTimer sinceLaunch;
    sinceLaunch.start();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    // The user's own settings and history are neither read nor changed.
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    qputenv("XDG_DATA_HOME", QFile::encodeName(settings.path()));
    prepareApplication();

    QCommandLineParser parser;
    parser.addOptions({{"keys", "A key file or folder. Repeatable.", "PATH"},
                       {"device", "Tick only this device. Repeatable.", "ID"},
                       {"out", "Save STEM-during.png and STEM-end.png.", "STEM"},
                       {"at", "When to take the first screenshot.", "SECONDS", "2"},
                       {"dark", "Use the dark palette."}});
    parser.addPositionalArgument("PATH", "Signatures. Without any, the demo runs.", "[PATH...]");
    parser.addHelpOption();
    parser.process(application);
    applyAppearance(parser.isSet("dark") ? Appearance::Dark : Appearance::Light);

    MainWindow window;
    window.open(toPaths(parser.values("keys")), Source::Use::Keys);
    window.open(toPaths(parser.positionalArguments()), Source::Use::Signatures);
    window.resize(1440, 880);
    window.show();
    const Measurement measurement(window, parser, sinceLaunch);
    return QApplication::exec();
}
