#pragma once

#include "base/note.h"

#include <QTimer>

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>

namespace sigmill::gui {

/// How a job ended.
struct Outcome {
    bool stopped = false;
    /// What it threw. Empty if it returned or was stopped.
    Note error;

    bool completed() const { return !stopped && error.empty(); }
};

/// Runs one job at a time on a thread of its own. Jobs are numbered, so that nothing arrives from one that was
/// replaced or abandoned. Every member and every callback belongs to the thread that made the worker, which looks for
/// news 20 times a second.
class Worker {
public:
    using Call = std::function<void()>;

    /// How a job posts to its worker and learns of a stop.
    struct Link {
        std::stop_token stop;
        /// Has a call run on the worker's thread, in order and before the job's end is reported.
        std::function<void(Call)> post;
    };

    using Task = std::function<void(const Link&)>;
    using Done = std::function<void(const Outcome&)>;

    Worker();
    /// Stops every job and waits for it.
    ~Worker();

    /// Abandons the current job and starts another. `tick` is called regularly until `done` is.
    void start(Task task, Done done = {}, Call tick = {});
    /// The same for a task that takes a stop token and returns something. `done` gets that and the outcome. A task
    /// that did not complete gives an empty value.
    template <typename Compute, typename Take>
    void compute(Compute task, Take done, const Call& tick = {}) {
        auto result = std::make_shared<std::invoke_result_t<Compute, std::stop_token>>();
        start([result, task = std::move(task)](const Link& link) { *result = task(link.stop); },
              [result, done = std::move(done)](const Outcome& outcome) { done(std::move(*result), outcome); }, tick);
    }
    /// Asks the job to stop and returns at once. Its end is still reported.
    void stop();
    /// Asks the job to stop and forgets it.
    void abandon();

    bool busy() const { return current_ != 0; }
    bool stopping() const { return busy() && threads_.at(current_).get_stop_token().stop_requested(); }

private:
    void send(Call message);
    void poll();
    void finish(std::uint64_t job, const Outcome& outcome);

    std::mutex mutex_;
    std::vector<Call> messages_;
    /// By the number of their job.
    std::map<std::uint64_t, std::jthread> threads_;
    QTimer timer_;
    std::uint64_t started_ = 0;
    std::uint64_t current_ = 0;
    Done done_;
    Call tick_;
};

} // namespace sigmill::gui
