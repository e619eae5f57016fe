#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <mutex>

namespace sigmill {

/// Lets threads that work on consecutive blocks each take one short step in the order of the blocks.
/// Call `pass` or `abandon` for the turns 0, 1, 2 and so on.
class Turnstile {
public:
    /// Waits for the turn and calls `step`. False, without that call, if an earlier turn was abandoned.
    template <typename Step>
    bool pass(std::uint64_t turn, const Step& step) {
        std::unique_lock lock(mutex_);
        passed_.wait(lock, [&] { return turn_ == turn || abandonedAt_ < turn; });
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
    std::mutex mutex_;
    std::condition_variable passed_;
    std::uint64_t turn_ = 0;
    std::uint64_t abandonedAt_ = UINT64_MAX;
};

} // namespace sigmill
