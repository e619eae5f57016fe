#pragma once

#include "devices/devices.h"
#include "frame/background_tasks.h"
#include "look/widgets.h"

#include <QMenu>
#include <QProgressBar>
#include <QTableView>

namespace sigmill::gui {

class Chart;

/// What the pages share: a title, a status line, a progress bar, an Export menu, and one job with its Start and Stop.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(const char* name, Devices& devices, BackgroundTasks& tasks);

    virtual bool canStart() const { return devices_.ready(); }
    virtual void start() = 0;
    void stop();
    bool running() const { return worker_.busy(); }
    QMenu* exportMenu() const { return exportMenu_; }

Q_SIGNALS:
    /// A job has begun or ended, or `canStart` may have changed.
    void changed();

protected:
    /// Call it once. The `tools` stand beside the Export button.
    void arrange(QLayout* tools, QLayout* body);
    /// Draws the page from its state. `refresh` calls it, as does a change of devices, language or appearance.
    virtual void present() = 0;
    void refresh();

    /// Holds the devices until the task has ended.
    void launch(Worker::Task task, Worker::Done done, Worker::Call tick = {});
    bool stopping() const { return worker_.stopping(); }

    void setHeading(const QString& title, const QString& status);
    /// From 0 to 1. The bar is seen only during a job, and without a share it says only that something goes on.
    void setProgress(std::optional<double> share);
    QWidget* header() const { return header_; }

    /// An entry of the Export menu, which can be chosen while `possible` holds.
    void addExport(const char* name, Phrase text, std::function<bool()> possible, std::function<void()> chosen);
    void exportChart(const Chart& chart, const QString& stem);
    /// An entry that copies the view's selected rows, or all of them. The view gets the usual shortcut for it.
    void addCopy(
        QTableView* view, std::function<bool()> possible = [] { return true; });

    Devices& devices_;
    BackgroundTasks& tasks_;

private:
    void refreshExports();
    void copyTable(const QTableView& view);

    QWidget* header_ = nullptr;
    QLabel* title_;
    QLabel* status_;
    QProgressBar* progress_;
    QMenu* exportMenu_;
    QPushButton* export_;
    QPushButton* start_;
    QPushButton* stop_;
    std::vector<std::pair<QAction*, std::function<bool()>>> exports_;
    Worker worker_;
};

} // namespace sigmill::gui
