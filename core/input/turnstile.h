#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>

namespace sigmill {

/// Lets threads that work on consecutive blocks each take one short step in the order of the blocks.
/// Call `pass` or `abandon` for the turns 0, 1, 2 and so on.
class Turnstile {
public:
    /// Hears when its thread starts and stops waiting for a turn, so that another can have the core meanwhile.
    static inline thread_local std::function<void(bool waits)> onWait;

    /// Waits for the turn and calls `step`. False, without that call, if an earlier turn was abandoned.
    template <typename Step>
    bool pass(std::uint64_t turn, const Step& step) {
        std::unique_lock lock(mutex_);
        if (const auto isDue = [&] { return turn_ == turn || abandonedAt_ < turn; }; !isDue()) {
            report(true);
            passed_.wait(lock, isDue);
            report(false);
        }
        if (turn_ != turn)
            return false;
        step();
        ++turn_;
        lock.unlock();
        passed_.notify_all();
        return true;
    }

    /// Also for a turn whose step threw.
    void abandon(std::uint64_t turn) {
        const std::lock_guard lock(mutex_);
        abandonedAt_ = std::min(abandonedAt_, turn);
        passed_.notify_all();
    }

private:
    static void report(bool waits) {
        if (onWait)
            onWait(waits);
    }

    std::mutex mutex_;
    std::condition_variable passed_;
    std::uint64_t turn_ = 0;
    std::uint64_t abandonedAt_ = UINT64_MAX;
};

} // namespace sigmill
