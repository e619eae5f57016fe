#pragma once

#include "bench/pool.h"
#include "gui/patience.h"
#include "look/banner.h"
#include "look/counter.h"
#include "support/suite.h"
#include "system/folders.h"
#include "window/main_window.h"

#include <QtTest/qtest_widgets.h>

namespace sigmill::test {

/// The real main window with settings and a folder of its own, and a user's hands. Every model is under a tester.
class Desk {
public:
    explicit Desk(gui::Devices::Wiring wiring = gui::enginesOf);
    ~Desk();

    /// Closes the window and opens another on the same settings.
    void reopen();
    gui::MainWindow& window() const { return *window_; }
    /// The page that is shown.
    gui::Page& page() const;

    /// The object of that name on the page that is shown, or else anywhere in the window.
    template <typename Type = QWidget>
    Type& find(const QString& name) const {
        auto* found = page().findChild<QObject*>(name);
        return dynamic_cast<Type&>(found != nullptr ? *found : anywhere(name));
    }
    QString text(const QString& label) const { return find<QLabel>(label).text(); }
    QString figure(const QString& counter) const { return find<gui::Counter>(counter).figure(); }
    /// Empty while it is hidden.
    QString banner(const QString& name) const;
    QStringList column(const QString& table, int column) const;
    /// The sentence on top of a run, and whether it is on green.
    QString answer() const { return banner("conclusion").section('\n', 0, 0); }
    bool isGreen() const { return find("conclusion").isVisible() && find("conclusion").property("tone") == "good"; }
    /// Waits until the detail pane says that.
    void awaitDetail(const QString& part) const;

    void click(const QString& button) const;
    void trigger(const QString& action) const;
    void choose(const QString& box, const QString& entry) const;
    void selectRow(const QString& table, int row, int column = 0) const;
    void tickOnly(const QStringList& ids) const;
    /// Also waits for the preview.
    void drop(const Paths& paths) const;
    /// Presses Ctrl+V, or Ctrl+Shift+V, with that on the clipboard, and waits for any run that this starts.
    void paste(const QString& text, bool asKeys = false) const;
    /// Types the path into the file dialog that is open.
    void answerDialog(const std::filesystem::path& path) const;
    /// Has an entry of the Export menu write a file, and returns what is in it.
    QByteArray exported(const QString& action, const std::string& name) const;
    /// Clicks Start and waits for the job's end.
    void run() const;
    void waitForEnd() const;
    /// Waits for the table of a run that has ended.
    void settle() const;

    /// Runs a script in the desk's folder, with `sigmill` on its path, and returns what it prints.
    QString shell(const QString& script) const;
    std::filesystem::path path(const std::string& name) const { return folder_.path() / name; }
    std::filesystem::path write(const std::string& name, const std::string& content) const;
    QByteArray read(const std::filesystem::path& file) const;
    /// Writes keys.jwks and signatures.csv.
    Paths writePool(const Pool& pool, std::uint64_t count) const;

private:
    QObject& anywhere(const QString& name) const;

    TemporaryFolder folder_;
    gui::Devices::Wiring wiring_;
    std::unique_ptr<gui::MainWindow> window_;
};

/// Fails the test if the condition does not come true.
void waitUntil(const std::function<bool()>& condition);

/// 200 records under 1024-bit keys, a tenth of them invalid.
const Pool& mixedPool();
std::uint64_t invalidAmong(const Pool& pool, std::uint64_t count);

} // namespace sigmill::test
