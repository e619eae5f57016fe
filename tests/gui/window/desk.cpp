#include "gui/window/desk.h"

#include "bench/pool_files.h"
#include "support/new_user.h"
#include "system/atomic_file.h"
#include "verify/verify_page.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QProcess>
#include <QTextEdit>

namespace sigmill::test {
namespace {

const bool underWidgets = registerApplication([](int& argc, char** argv) {
#ifndef _WIN32
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // A test cannot type into the system's own file dialog.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("TZ", "UTC0");
    return std::make_unique<QApplication>(argc, argv);
});

/// Qt Test ends a test function only on an exception or from within its own body.
void require(bool condition, const QString& complaint) {
    if (condition)
        return;
    qCritical().noquote() << complaint;
    throw std::runtime_error(complaint.toStdString());
}

} // namespace

void waitUntil(const std::function<bool()>& condition) {
    require(QTest::qWaitFor(condition, patience), "What the test waits for does not happen");
}

Desk::Desk(gui::Devices::Wiring wiring) : wiring_(std::move(wiring)) {
    becomeNewUser(path(""));
    reopen();
}

Desk::~Desk() = default;

void Desk::reopen() {
    if (window_ && window_->isVisible())
        window_->close();
    window_.reset();
    gui::prepareApplication();
    window_ = std::make_unique<gui::MainWindow>(wiring_);
    for (const QTableView* view : window_->findChildren<QTableView*>())
        new QAbstractItemModelTester(view->model(), view->model());
    window_->show();
    require(QTest::qWaitForWindowActive(window_.get()), "The window does not open");
    waitUntil([this] { return window_->devices().listed(); });
}

gui::Page& Desk::page() const {
    const QList<gui::Page*> pages = window_->findChildren<gui::Page*>();
    return **std::ranges::find_if_not(pages, &QWidget::isHidden);
}

QObject& Desk::anywhere(const QString& name) const {
    auto* found = window_->findChild<QObject*>(name);
    require(found != nullptr, "The window has no " + name);
    return *found;
}

QString Desk::banner(const QString& name) const {
    const auto& banner = find<gui::Banner>(name);
    return banner.isVisible() ? banner.text() : QString();
}

QStringList Desk::column(const QString& table, int column) const {
    if (table == "records" || table == "counts")
        settle();
    const QAbstractItemModel* model = find<QTableView>(table).model();
    QStringList texts;
    for (int row = 0; row < model->rowCount(); ++row)
        texts << model->index(row, column).data().toString();
    return texts;
}

void Desk::awaitDetail(const QString& part) const {
    const auto& pane = find<QTextEdit>("detail");
    const bool says = QTest::qWaitFor([&] { return pane.toPlainText().contains(part); }, patience);
    require(says, "The detail pane lacks " + part + ":\n" + pane.toPlainText());
}

void Desk::click(const QString& button) const {
    QWidget& widget = find(button);
    // A widget that was just added to a layout is shown by the event loop.
    QCoreApplication::processEvents();
    require(widget.isVisible() && widget.isEnabled(), button + " cannot be clicked");
    // A tick box answers only on its box and its text.
    QTest::mouseClick(&widget, Qt::LeftButton, {}, QPoint(8, widget.height() / 2));
}

void Desk::trigger(const QString& action) const {
    require(find<QAction>(action).isEnabled(), action + " cannot be chosen");
    find<QAction>(action).trigger();
}

void Desk::choose(const QString& box, const QString& entry) const {
    auto& widget = find<QComboBox>(box);
    require(widget.findText(entry) >= 0, box + " does not offer " + entry);
    widget.setCurrentText(entry);
}

void Desk::selectRow(const QString& table, int row, int column) const {
    auto& view = find<QTableView>(table);
    const QModelIndex index = view.model()->index(row, column);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

void Desk::tickOnly(const QStringList& ids) const {
    for (const QCheckBox* box : find("devices").findChildren<QCheckBox*>())
        if (box->isChecked() != ids.contains(box->objectName()))
            click(box->objectName());
    require(std::ssize(window_->devices().ticked()) == ids.size(), "Not every device is there: " + ids.join(' '));
}

void Desk::drop(const Paths& paths) const {
    QList<QUrl> urls;
    for (const std::filesystem::path& path : paths)
        urls << QUrl::fromLocalFile(gui::fromPath(path));
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &enter);
    QApplication::sendEvent(window_.get(), &drop);
    waitUntil([this] { return !window_->verifyPage().inputs().looking(); });
}

void Desk::paste(const QString& text, bool asKeys) const {
    QApplication::clipboard()->setText(text);
    QTest::keyClick(window_.get(), Qt::Key_V, asKeys ? Qt::ControlModifier | Qt::ShiftModifier : Qt::ControlModifier);
    waitForEnd();
}

void Desk::answerDialog(const std::filesystem::path& path) const {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    require(dialog != nullptr, "No file dialog is open");
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(gui::fromPath(path));
    static_cast<QDialog*>(dialog)->accept();
}

QByteArray Desk::exported(const QString& action, const std::string& name) const {
    trigger(action);
    answerDialog(path(name));
    waitUntil([&] { return banner("toast") == "Saved " + gui::fromPath(path(name)); });
    return read(path(name));
}

void Desk::run() const {
    waitUntil([this] { return page().canStart(); });
    click("start");
    waitForEnd();
}

void Desk::settle() const {
    waitUntil([this] { return window_->verifyPage().running() || window_->verifyPage().settled(); });
}

void Desk::waitForEnd() const {
    waitUntil([this] { return !window_->verifyPage().inputs().looking() && !window_->devices().inUse(); });
    settle();
}

QString Desk::shell(const QString& script) const {
    QProcess process;
    process.setWorkingDirectory(gui::fromPath(folder_.path()));
    process.start("sh", {"-ec", "PATH=$0:$PATH\n" + script, gui::fromPath(thisProgram().parent_path())});
    const bool succeeded = process.waitForFinished(patience) && process.exitCode() == 0;
    require(succeeded, process.readAllStandardError());
    return process.readAllStandardOutput();
}

std::filesystem::path Desk::write(const std::string& name, const std::string& content) const {
    replaceFile(path(name), content);
    return path(name);
}

QByteArray Desk::read(const std::filesystem::path& file) const {
    QFile opened(file);
    require(opened.open(QFile::ReadOnly), "Cannot read " + opened.fileName());
    return opened.readAll();
}

Paths Desk::writePool(const Pool& pool, std::uint64_t count) const {
    writeKeys(pool, path("keys.jwks"));
    writeSignatures(pool, PoolFormat::Csv, count, path("signatures.csv"));
    return {path("signatures.csv"), path("keys.jwks")};
}

const Pool& mixedPool() {
    static const Pool pool({.size = 200, .bits = 1024, .keyCount = 2, .invalid = 0.1});
    return pool;
}

std::uint64_t invalidAmong(const Pool& pool, std::uint64_t count) {
    std::uint64_t invalid = 0;
    for (std::uint64_t record = 0; record < count; ++record)
        invalid += pool.valid(record % pool.size()) ? 0 : 1;
    return invalid;
}

} // namespace sigmill::test
