#include "window/main_window.h"

#include "benchmark/benchmark_page.h"
#include "check/check_page.h"
#include "devices/devices_panel.h"
#include "frame/language.h"
#include "look/question.h"
#include "look/settings.h"
#include "output/saved_run.h"
#include "present/presentation.h"
#include "system/folders.h"
#include "verify/verify_page.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>

namespace sigmill::gui {
namespace {

constexpr int narrowSidebar = 190;
constexpr int wideSidebar = 220;

bool isSavedRun(const std::filesystem::path& path) {
    return path.extension() == savedRunSuffix;
}

Paths pathsIn(const QMimeData* data) {
    Paths paths;
    for (const QUrl& url : data != nullptr ? data->urls() : QList<QUrl>())
        if (url.isLocalFile())
            paths.push_back(toPath(url.toLocalFile()));
    return paths;
}

} // namespace

void prepareApplication() {
    QApplication::setApplicationDisplayName("Sigmill");
    QApplication::setDesktopFileName("org.sigmill.Sigmill");
    QApplication::setWindowIcon(QIcon(":/style/mark.png"));
    applyLanguage(windowSettings().value(languageSetting).toString());
    applyAppearance(static_cast<Appearance>(windowSettings().value(appearanceSetting).toInt()));
}

MainWindow::MainWindow(Devices::Wiring wiring)
    : devices_({.prober = thisProgram().replace_filename("sigmill")}, std::move(wiring)),
      verify_(new VerifyPage(devices_, tasks_)), benchmark_(new BenchmarkPage(devices_, tasks_, verify_->inputs())),
      presentation_(new Presentation(devices_, verify_->inputs(), benchmark_->results(), this)),
      pages_(new QStackedWidget), navigation_(new QButtonGroup(this)),
      present_(button("present", Ui::phrase("Present"), {}, "page")), toast_(new Banner("toast")) {
    pages_->addWidget(verify_);
    pages_->addWidget(benchmark_);
    pages_->addWidget(new CheckPage(devices_, tasks_));
    toast_->allowDismissal();
    toast_->setProperty("flush", true);
    setCentralWidget(holder(row({makeSidebar(), {column({{pages_, 1}, toast_}, 0), 1}}, 0)));
    addFileMenu();
    addEditMenu();
    addRunMenu();
    addViewMenu();
    addHelpMenu();
    orderTabs(centralWidget());
    showPage(verify_);
    setFocus();

    toastTimer_.setSingleShot(true);
    toastTimer_.callOnTimeout(toast_, &QWidget::hide);
    connect(&tasks_, &BackgroundTasks::told, this, &MainWindow::tell);
    connect(navigation_, &QButtonGroup::idClicked, this, &MainWindow::dropWarning);
    connect(&verify_->inputs(), &Inputs::changed, this, [this] {
        if (verify_->inputs().looking())
            dropWarning();
    });
    connect(&devices_, &Devices::changed, this, [this] {
        if (devices_.inUse())
            dropWarning();
    });
    setWindowTitle("Sigmill");
    setAcceptDrops(true);
    if (!restoreGeometry(windowSettings().value(geometrySetting).toByteArray()))
        resize(QSize(1440, 880).boundedTo(screen()->availableSize() - QSize(0, 32)));
}

MainWindow::~MainWindow() {
    // The pages refer to our members, which are destroyed before child widgets are.
    delete presentation_;
    delete takeCentralWidget();
}

QWidget* MainWindow::makeSidebar() {
    QLabel* icon = label();
    icon->setPixmap(QApplication::windowIcon().pixmap({30, 30}, devicePixelRatioF()));
    QLabel* brand = label({"Sigmill"}, "brand");

    QBoxLayout* entries = column({}, 2);
    for (QPushButton* entry : {withGlyph(button("showVerify", Ui::phrase("Verify"), {}, "page"), Glyph::Seal),
                               withGlyph(button("showBenchmark", Ui::phrase("Benchmark"), {}, "page"), Glyph::Bars),
                               withGlyph(button("showCheck", Ui::phrase("Driver check"), {}, "page"), Glyph::Chip)}) {
        entry->setCheckable(true);
        navigation_->addButton(entry, entries->count());
        entries->addWidget(entry);
    }
    entries->addWidget(withGlyph(present_, Glyph::Screen));
    connect(navigation_, &QButtonGroup::idClicked, this, [this](int index) {
        const bool focusOnPage = pages_->isAncestorOf(focusWidget());
        pages_->setCurrentIndex(index);
        // Otherwise the new page's first button would get the focus.
        if (focusOnPage)
            page().setFocus();
        if (&page() != verify_ && verify_->demoRunning())
            verify_->stop();
    });
    connect(present_, &QPushButton::clicked, this, &MainWindow::present);

    sidebar_ = card(column({row({icon, brand, {}}, 8), entries, {devicesPanel(devices_), 1}}), gap, "sidebar");
    sidebar_->setFixedWidth(narrowSidebar);
    return sidebar_;
}

void MainWindow::showPage(Page* page) {
    navigation_->button(pages_->indexOf(page))->click();
}

void MainWindow::open(const Paths& paths, Source::Use use) {
    if (paths.empty())
        return;
    showPage(verify_);
    // Anyone can write a saved run, so one that comes with other files must not pass for the answer to them.
    if (std::ranges::all_of(paths, isSavedRun))
        verify_->openRun(paths);
    else
        verify_->inputs().add(paths, use);
}

void MainWindow::paste(Source::Use use) {
    if (const Paths files = pathsIn(QApplication::clipboard()->mimeData()); !files.empty())
        return open(files, use);
    showPage(verify_);
    verify_->paste(QApplication::clipboard()->text(), use);
}

void MainWindow::runDemo() {
    showPage(verify_);
    verify_->runDemo();
}

void MainWindow::present() {
    if (verify_->demoRunning()) {
        connect(&devices_, &Devices::changed, this, &MainWindow::present, Qt::SingleShotConnection);
        return verify_->stop();
    }
    if (devices_.ready())
        presentation_->begin(verify_->demoKeys());
}

void MainWindow::tell(Tone tone, const QString& message) {
    toast_->tell(tone, message);
    toastTone_ = tone;
    // Bad news stays until it is dismissed, and news of work until that has ended.
    if (tone != Tone::Bad && tone != Tone::Accent)
        toastTimer_.start(std::chrono::seconds(tone == Tone::Good ? 6 : 15));
    else
        toastTimer_.stop();
}

/// A warning says why something could not be done, and so ends when the user moves on.
void MainWindow::dropWarning() {
    if (toastTone_ == Tone::Warning)
        toast_->hide();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!pathsIn(event->mimeData()).empty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Always a copy: after a move, the file manager would delete the originals.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (&page() == benchmark_ && std::ranges::none_of(pathsIn(event->mimeData()), isSavedRun))
        benchmark_->open(pathsIn(event->mimeData()));
    else
        open(pathsIn(event->mimeData()));
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    sidebar_->setFixedWidth(width() < 1100 ? narrowSidebar : wideSidebar);
    QMainWindow::resizeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayAbandonJob_ && !verify_->demoRunning() &&
        std::ranges::any_of(pages_->findChildren<Page*>(), &Page::running)) {
        event->ignore();
        return askBefore(this, Ui::tr("A job is still running. Stop it and quit?"),
                         verify_->running() ? Ui::tr("What has been checked so far stays in the history.") : QString(),
                         Ui::tr("Stop and quit"), [this] {
                             mayAbandonJob_ = true;
                             close();
                         });
    }
    windowSettings().setValue(geometrySetting, saveGeometry());
    presentation_->close();
    for (Page* one : pages_->findChildren<Page*>())
        one->stop();
}

} // namespace sigmill::gui
