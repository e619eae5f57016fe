#pragma once

#include "input/reader.h"

#include <condition_variable>
#include <utility>

namespace sigmill {

/// Lets a reader wait for the work that it has handed out.
class WorkCount {
public:
    /// The work counts as ended once it is destroyed, whether it ran, threw or was dropped.
    ReaderWork track(ReaderWork work) {
        change(1);
        std::shared_ptr<ReaderWork> run(new ReaderWork(std::move(work)), [this](const ReaderWork* ended) {
            delete ended;
            change(-1);
        });
        return [run = std::move(run)](RecordBuilder& records) mutable { (*std::exchange(run, nullptr))(records); };
    }

    /// Throws Stopped, since some of the work may then be undone.
    void awaitAll(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return underway_ == 0; });
        if (stop.stop_requested())
            throw Stopped();
    }

private:
    void change(int step) {
        const std::scoped_lock lock(mutex_);
        underway_ += step;
        changed_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    int underway_ = 0;
};

} // namespace sigmill
