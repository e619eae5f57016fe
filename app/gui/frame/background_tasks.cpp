#include "frame/background_tasks.h"

#include "look/text.h"

#include <algorithm>

namespace sigmill::gui {

void BackgroundTasks::run(Worker::Task task, Worker::Call done) {
    const auto idle = std::ranges::find(workers_, false, &Worker::busy);
    Worker& worker = idle == workers_.end() ? workers_.emplace_back() : *idle;
    worker.start(std::move(task), [this, done = std::move(done)](const Outcome& outcome) {
        if (outcome.completed())
            done();
        else
            tell(Tone::Bad, sentence(outcome.error));
    });
}

void BackgroundTasks::save(const std::filesystem::path& path, Worker::Task task) {
    tell(Tone::Accent, Ui::tr("Writing %1…").arg(shown(path.string())));
    run(std::move(task), [this, path] { tellSaved(path); });
}

void BackgroundTasks::tellSaved(const std::filesystem::path& path) {
    tell(Tone::Good, Ui::tr("Saved %1").arg(shown(path.string())));
}

} // namespace sigmill::gui
