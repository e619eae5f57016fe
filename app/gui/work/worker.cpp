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

void Worker::Link::post(Call call) const {
    worker_.send({.job = job_, .call = std::move(call)});
}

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
    auto body = [this, job = current_, task = std::move(task)](const std::stop_token& stop) mutable {
        // The task is destroyed before the last message, so that joining the thread never waits for what it owned.
        Outcome outcome = outcomeOf(std::exchange(task, {}), Link(*this, job, stop));
        send({.job = job, .outcome = std::move(outcome)});
    };
    threads_.push_back({current_, std::jthread(std::move(body))});
    if (!timer_.isActive())
        timer_.start();
}

void Worker::stop() {
    if (busy())
        threads_.back().thread.request_stop();
}

void Worker::abandon() {
    stop();
    current_ = 0;
    done_ = {};
    tick_ = {};
}

void Worker::send(Message message) {
    const std::scoped_lock lock(mutex_);
    messages_.push_back(std::move(message));
}

void Worker::poll() {
    std::vector<Message> messages;
    {
        const std::scoped_lock lock(mutex_);
        messages.swap(messages_);
    }
    for (const Message& message : messages) {
        if (!message.call)
            finish(message);
        else if (message.job == current_)
            message.call();
    }
    if (const Call tick = tick_) // A copy, because it may start the next job.
        tick();
    if (threads_.empty())
        timer_.stop();
}

void Worker::finish(const Message& last) {
    threads_.remove_if([&](const Thread& thread) { return thread.job == last.job; });
    if (last.job != current_)
        return;
    current_ = 0;
    tick_ = {};
    if (const Done done = std::exchange(done_, {}))
        done(last.outcome);
}

} // namespace sigmill::gui
