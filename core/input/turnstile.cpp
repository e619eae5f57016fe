#include "input/turnstile.h"

#include <algorithm>

namespace sigmill {

thread_local std::function<void(bool)> Turnstile::onWait;

bool Turnstile::pass(std::uint64_t turn, const std::function<void()>& step) {
    Waiter waiter{step};
    std::unique_lock lock(mutex_);
    waiters_.emplace(turn, &waiter);
    takeDueSteps();
    if (const auto isOver = [&] { return waiter.isDone || abandonedAt_ < turn; }; !isOver()) {
        if (onWait)
            onWait(true);
        waiter.woken.wait(lock, isOver);
        if (onWait)
            onWait(false);
    }
    waiters_.erase(turn);
    if (waiter.failure)
        std::rethrow_exception(waiter.failure);
    return waiter.isDone;
}

void Turnstile::takeDueSteps() {
    while (const auto due = waiters_.extract(turn_)) {
        Waiter& waiter = *due.mapped();
        try {
            waiter.step();
            ++turn_;
        } catch (...) {
            waiter.failure = std::current_exception();
        }
        waiter.isDone = true;
        waiter.woken.notify_one();
    }
}

void Turnstile::abandon(std::uint64_t turn) {
    const std::lock_guard lock(mutex_);
    abandonedAt_ = std::min(abandonedAt_, turn);
    for (const auto& [itsTurn, waiter] : waiters_)
        waiter->woken.notify_one();
}

} // namespace sigmill
