#pragma once

#include "look/theme.h"
#include "work/worker.h"

#include <QObject>

#include <filesystem>
#include <list>

namespace sigmill::gui {

/// Small jobs beside a page's own, such as writing a file, and the line that says how they went.
class BackgroundTasks : public QObject {
    Q_OBJECT

public:
    /// Reports the task's error, or calls `done`.
    void run(Worker::Task task, Worker::Call done);
    /// Runs a task that writes `path`, and says when it is there.
    void save(const std::filesystem::path& path, Worker::Task task);
    void tellSaved(const std::filesystem::path& path);
    void tell(Tone tone, const QString& message) { Q_EMIT told(tone, message); }

Q_SIGNALS:
    void told(sigmill::gui::Tone tone, const QString& message);

private:
    std::list<Worker> workers_;
};

} // namespace sigmill::gui
