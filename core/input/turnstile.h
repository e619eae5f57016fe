#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>

namespace sigmill {

/// Lets threads that work on consecutive blocks each take one short step in the order of the blocks.
/// Call `pass` or `abandon` for the turns 0, 1, 2 and so on.
///
/// A thread also takes the steps of those that have waited for it. If each took its own, all behind it would wait until
/// it had woken up and found a core.
class Turnstile {
public:
    /// Hears when its thread starts and stops waiting for a turn, so that another can have the core meanwhile.
    static thread_local std::function<void(bool waits)> onWait;

    /// Returns once `step` has been called, on any thread, and throws what that threw. False, without that call, if an
    /// earlier turn was abandoned.
    bool pass(std::uint64_t turn, const std::function<void()>& step);
    /// Also for a turn whose step threw.
    void abandon(std::uint64_t turn);

private:
    struct Waiter {
        const std::function<void()>& step;
        bool isDone = false;
        std::exception_ptr failure;
        std::condition_variable woken;
    };

    void takeDueSteps();

    std::mutex mutex_;
    std::map<std::uint64_t, Waiter*> waiters_;
    std::uint64_t turn_ = 0;
    std::uint64_t abandonedAt_ = UINT64_MAX;
};

} // namespace sigmill
