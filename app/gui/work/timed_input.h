#pragma once

#include "input/input.h"

#include <atomic>
#include <chrono>
#include <mutex>

namespace sigmill::gui {

/// Ends an endless input some time after it has given out its first `untimed` records.
class TimedInput : public Input {
public:
    TimedInput(std::unique_ptr<Input> endless, std::chrono::duration<double> length, std::uint64_t untimed = 0)
        : endless_(std::move(endless)), length_(length), untimed_(untimed) {}

    bool read(Chunk& chunk, std::size_t wanted, std::stop_token stop) override {
        if (given_.fetch_add(wanted) >= untimed_) {
            const auto now = std::chrono::steady_clock::now();
            std::call_once(begun_, [&] { start_ = now; });
            if (now - start_ >= length_)
                return false;
        }
        return endless_->read(chunk, wanted, std::move(stop));
    }

    std::optional<std::uint64_t> totalBytes() const override { return {}; }
    std::vector<std::filesystem::path> files() const override { return {}; }
    InputReport report() const override { return endless_->report(); }

private:
    std::unique_ptr<Input> endless_;
    std::chrono::duration<double> length_;
    std::uint64_t untimed_;
    std::atomic<std::uint64_t> given_ = 0;
    std::once_flag begun_;
    std::chrono::steady_clock::time_point start_;
};

} // namespace sigmill::gui
