#pragma once

#include "base/note.h"

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace sigmill::opencl {

/// Gives a launch that is timed the device to itself, so that a kernel can be timed in the middle of a job. Other
/// launches overlap freely, and queue behind a timed one that waits.
class TimingGate {
public:
    class Pass {
    public:
        /// Throws Stopped.
        Pass(TimingGate& gate, bool timed, const std::stop_token& stop) : gate_(gate), timed_(timed) {
            std::unique_lock lock(gate.mutex_);
            if (!gate.changed_.wait(lock, stop, [&] { return !gate.closed_; }))
                throw Stopped();
            gate.closed_ = timed;
            if (timed && !gate.changed_.wait(lock, stop, [&] { return gate.inside_ == 0; })) {
                gate.closed_ = false;
                gate.changed_.notify_all();
                throw Stopped();
            }
            ++gate.inside_;
        }
        ~Pass() {
            const std::scoped_lock lock(gate_.mutex_);
            --gate_.inside_;
            if (timed_)
                gate_.closed_ = false;
            gate_.changed_.notify_all();
        }
        Pass(const Pass&) = delete;
        Pass& operator=(const Pass&) = delete;

    private:
        TimingGate& gate_;
        bool timed_;
    };

private:
    std::mutex mutex_;
    std::condition_variable_any changed_;
    unsigned inside_ = 0;
    bool closed_ = false;
};

} // namespace sigmill::opencl
