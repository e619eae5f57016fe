#pragma once

#include "frame/page.h"
#include "look/banner.h"
#include "work/preview.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace sigmill::gui {

class BenchmarkPage;
class Presentation;
class VerifyPage;

/// The sidebar with the devices, the pages, and the menus.
class MainWindow : public QMainWindow {
public:
    /// Drivers are probed in the `sigmill` program beside this one. Tests put engines of their own in `wiring`.
    explicit MainWindow(Devices::Wiring wiring = enginesOf);
    ~MainWindow() override;

    /// Adds files to the Verify page and shows it. A saved run that comes alone is opened, and so are shares of one.
    void open(const Paths& paths, Source::Use use = Source::Use::Undecided);
    void runDemo();

    Devices& devices() { return devices_; }
    VerifyPage& verifyPage() { return *verify_; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSidebar();
    void showPage(Page* page);
    Page& page() const { return *static_cast<Page*>(pages_->currentWidget()); }
    void present();
    void paste(Source::Use use);
    void tell(Tone tone, const QString& message);
    void dropWarning();

    // In menus.cpp.
    QMenu* addMenu(QMenu* parent, const char* name, Phrase title);
    void addFileMenu();
    void addEditMenu();
    void addRunMenu();
    void addViewMenu();
    void addHelpMenu();
    void fillRecent(QMenu* menu);

    Devices devices_;
    BackgroundTasks tasks_;
    VerifyPage* verify_;
    BenchmarkPage* benchmark_;
    Presentation* presentation_;
    QStackedWidget* pages_;
    QButtonGroup* navigation_;
    QPushButton* present_;
    Banner* toast_;
    QTimer toastTimer_;
    Tone toastTone_ = Tone::Plain;
    QWidget* sidebar_ = nullptr;
    bool mayAbandonJob_ = false;
};

/// Sets the icon, and applies the remembered language and appearance. Call it before the first window is made.
void prepareApplication();

} // namespace sigmill::gui
