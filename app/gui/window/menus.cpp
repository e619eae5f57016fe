// The main window's menu bar.
#include "window/main_window.h"

#include "benchmark/benchmark_page.h"
#include "frame/language.h"
#include "look/settings.h"
#include "verify/key_menu.h"
#include "verify/preview_view.h"
#include "verify/verify_page.h"
#include "window/manual.h"
#include "work/mapped.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace sigmill::gui {
namespace {

/// Entries of which one is ticked. The choice is applied and remembered.
void addSettingChoices(QMenu* menu, const char* setting, const std::vector<Choice>& list,
                       const std::function<void(const QVariant&)>& apply) {
    auto* group = new QActionGroup(menu);
    for (const Choice& choice : list) {
        QAction* action = menuAction(menu, "", choice.phrase, {}, [=] {
            windowSettings().setValue(setting, choice.value);
            apply(choice.value);
        });
        action->setObjectName(menu->objectName() + ' ' + choice.value.toString());
        action->setCheckable(true);
        group->addAction(action);
        action->setChecked(group->actions().size() == 1 ||
                           windowSettings().value(setting).toString() == choice.value.toString());
    }
}

void showAbout(QWidget* parent) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, Ui::tr("About Sigmill"), "Sigmill " SIGMILL_VERSION,
                                QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    box->setInformativeText(Ui::tr("Verifies RSA, ECDSA and EdDSA signatures in bulk, cross-checked by OpenSSL.") +
                            "\n\n" +
                            Ui::tr("Sigmill’s source is under the Apache License 2.0. This program links Qt and "
                                   "QCustomPlot, and so comes under the GNU General Public License, version 3."));
    box->open();
}

} // namespace

QMenu* MainWindow::addMenu(QMenu* parent, const char* name, Phrase title) {
    QMenu* menu = parent != nullptr ? parent->addMenu(QString()) : menuBar()->addMenu(QString());
    menu->setObjectName(name);
    keepFresh(menu, [menu, title] { menu->setTitle(title.text()); });
    return menu;
}

void MainWindow::addFileMenu() {
    QMenu* menu = addMenu(nullptr, "fileMenu", Ui::phrase("&File"));
    const auto on = [this](Page* page, const auto& act) {
        return [=, this] {
            showPage(page);
            act();
        };
    };
    const auto add = [&](auto choose, Source::Use use) {
        return on(verify_, [=, this] { choose(this, verify_->inputs(), use); });
    };
    menuAction(menu, "openFiles", Ui::phrase("Add files…"), QKeySequence::Open,
               add(chooseFiles, Source::Use::Undecided));
    menuAction(menu, "openFolder", Ui::phrase("Add folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
               add(chooseFolder, Source::Use::Undecided));
    menuAction(menu, "openKeys", Ui::phrase("Add keys…"), Qt::CTRL | Qt::Key_K, add(chooseFiles, Source::Use::Keys));
    QMenu* sets = addMenu(menu, "keySetsMenu", Ui::phrase("Key sets"));
    QMenu* recent = addMenu(menu, "recentMenu", Ui::phrase("Recent"));
    menu->addSeparator();
    menuAction(menu, "openHistory", Ui::phrase("History"), Qt::CTRL | Qt::Key_H,
               on(verify_, [this] { verify_->showHistory(); }));
    menuAction(menu, "openSavedRun", Ui::phrase("Open a saved run…"), {},
               on(verify_, [this] { verify_->chooseRun(); }));
    menuAction(menu, "openResults", Ui::phrase("Open benchmark results…"), {},
               on(benchmark_, [this] { benchmark_->chooseResults(); }));
    QMenu* exports = addMenu(menu, "exportMenu", Ui::phrase("Export"));
    menu->addSeparator();
    menuAction(menu, "quit", Ui::phrase("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        sets->clear();
        addKeySetEntries(sets, this, verify_->inputs(), tasks_);
        fillRecent(recent);
        for (QAction* action : exports->actions())
            exports->removeAction(action);
        exports->addActions(page().exportMenu()->actions());
    });
}

void MainWindow::fillRecent(QMenu* menu) {
    menu->clear();
    for (const std::vector<Source>& sources : recentInputs()) {
        const Paths paths = mapped(sources, &Source::path);
        if (paths.empty())
            continue;
        QString text = dotted({namesOf(paths), shown(paths.front().parent_path().string())});
        menu->addAction(text.replace('&', "&&"), this, [this, sources] {
            showPage(verify_);
            verify_->inputs().replace(sources);
        });
    }
    menu->setEnabled(!menu->isEmpty());
}

void MainWindow::addEditMenu() {
    QMenu* menu = addMenu(nullptr, "editMenu", Ui::phrase("&Edit"));
    menuAction(menu, "paste", Ui::phrase("Paste"), QKeySequence::Paste, [this] { paste(Source::Use::Undecided); });
    menuAction(menu, "pasteKeys", Ui::phrase("Paste as keys"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
               [this] { paste(Source::Use::Keys); });
    menu->addSeparator();
    menuAction(menu, "find", Ui::phrase("Search the records"), QKeySequence::Find, [this] {
        showPage(verify_);
        verify_->findRecord();
    });
}

void MainWindow::addRunMenu() {
    QMenu* menu = addMenu(nullptr, "runMenu", Ui::phrase("&Run"));
    const QList<Page*> pages = pages_->findChildren<Page*>();
    QAction* start =
        menuAction(menu, "startJob", Ui::phrase("Start"), Qt::CTRL | Qt::Key_R, [this] { page().start(); });
    QAction* stop = menuAction(menu, "stopJob", Ui::phrase("Stop"), Qt::Key_Escape,
                               [pages] { std::ranges::for_each(pages, &Page::stop); });
    menu->addSeparator();
    QAction* demo = menuAction(menu, "runDemo", Ui::phrase("Run demo"), Qt::CTRL | Qt::Key_D, [this] { runDemo(); });
    QAction* present =
        menuAction(menu, "startPresentation", Ui::phrase("Present"), Qt::Key_F11, [this] { present_->click(); });
    const auto follow = [=, this] {
        start->setEnabled(page().canStart());
        stop->setEnabled(std::ranges::any_of(pages, &Page::running));
        demo->setEnabled(devices_.ready());
        present->setEnabled(devices_.ready() || verify_->demoRunning());
        present_->setEnabled(present->isEnabled());
    };
    follow();
    connect(navigation_, &QButtonGroup::idClicked, this, follow);
    for (const Page* one : pages)
        connect(one, &Page::changed, this, follow);
}

void MainWindow::addViewMenu() {
    QMenu* menu = addMenu(nullptr, "viewMenu", Ui::phrase("&View"));
    int number = 0;
    for (const Phrase title : {Ui::phrase("Verify"), Ui::phrase("Benchmark"), Ui::phrase("Driver check")}) {
        QAbstractButton* entry = navigation_->button(number++);
        menuAction(menu, "", title, QStringLiteral("Ctrl+%1").arg(number), [entry] { entry->click(); });
    }
    menu->addSeparator();
    addSettingChoices(addMenu(menu, "appearance", Ui::phrase("Appearance")), appearanceSetting,
                      {{Ui::phrase("As the desktop"), static_cast<int>(Appearance::System)},
                       {Ui::phrase("Light"), static_cast<int>(Appearance::Light)},
                       {Ui::phrase("Dark"), static_cast<int>(Appearance::Dark)}},
                      [](const QVariant& value) { applyAppearance(static_cast<Appearance>(value.toInt())); });
    addSettingChoices(
        addMenu(menu, "language", Ui::phrase("Language")), languageSetting,
        {{Ui::phrase("As the desktop"), ""}, {{"Deutsch"}, "de"}, {{"English"}, "en"}, {{"Français"}, "fr"}},
        [](const QVariant& value) { applyLanguage(value.toString()); });
}

void MainWindow::addHelpMenu() {
    QMenu* menu = addMenu(nullptr, "helpMenu", Ui::phrase("&Help"));
    menuAction(menu, "openManual", Ui::phrase("Manual"), Qt::Key_F1, [this] { showManual(this); });
    menuAction(menu, "about", Ui::phrase("About Sigmill"), {}, [this] { showAbout(this); });
}

} // namespace sigmill::gui
