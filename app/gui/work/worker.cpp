#include "work/worker.h"

#include <utility>

namespace sigmill::gui {
namespace {

Outcome outcomeOf(const Worker::Task& task, const Worker::Link& link) {
    try {
        task(link);
        return {};
    } catch (const Stopped&) {
        return {.stopped = true};
    } catch (const Error& error) {
        return {.error = error.note()};
    } catch (const std::exception& error) {
        return {.error = Note(PHRASE("core", "Something unexpected went wrong: %1"), error.what())};
    }
}

} // namespace

Worker::Worker() {
    timer_.setInterval(50);
    timer_.callOnTimeout([this] { poll(); });
}

Worker::~Worker() {
    abandon();
    threads_.clear();
}

void Worker::start(Task task, Done done, Call tick) {
    abandon();
    current_ = ++started_;
    done_ = std::move(done);
    tick_ = std::move(tick);
    threads_[current_] = std::jthread([this, job = current_, task = std::move(task)](std::stop_token stop) mutable {
        const auto post = [this, job](Call call) {
            send([this, job, call = std::move(call)] {
                if (job == current_)
                    call();
            });
        };
        // The task is destroyed before the last message, so that joining the thread never waits for what it owned.
        const Outcome outcome = outcomeOf(std::exchange(task, {}), {std::move(stop), post});
        send([this, job, outcome] { finish(job, outcome); });
    });
    if (!timer_.isActive())
        timer_.start();
}

void Worker::stop() {
    if (busy())
        threads_.at(current_).request_stop();
}

void Worker::abandon() {
    stop();
    current_ = 0;
    done_ = {};
    tick_ = {};
}

void Worker::send(Call message) {
    const std::scoped_lock lock(mutex_);
    messages_.push_back(std::move(message));
}

void Worker::poll() {
    std::vector<Call> messages;
    {
        const std::scoped_lock lock(mutex_);
        messages.swap(messages_);
    }
    for (const Call& message : messages)
        message();
    if (const Call tick = tick_) // A copy, because it may start the next job.
        tick();
    if (threads_.empty())
        timer_.stop();
}

void Worker::finish(std::uint64_t job, const Outcome& outcome) {
    threads_.erase(job);
    if (job != current_)
        return;
    current_ = 0;
    tick_ = {};
    if (const Done done = std::exchange(done_, {}))
        done(outcome);
}

} // namespace sigmill::gui
