#pragma once

#include "formats/input.h"

#include <chrono>
#include <mutex>

namespace sigmill::gui {

/// Ends an endless input some time after its first read.
class TimedInput : public Input {
public:
    TimedInput(std::unique_ptr<Input> endless, std::chrono::duration<double> length)
        : endless_(std::move(endless)), length_(length) {}

    bool read(Chunk& chunk, std::size_t wanted, std::stop_token stop) override {
        const auto now = std::chrono::steady_clock::now();
        std::call_once(begun_, [&] { start_ = now; });
        return now - start_ < length_ && endless_->read(chunk, wanted, std::move(stop));
    }

    std::optional<std::uint64_t> totalBytes() const override { return {}; }
    std::vector<std::filesystem::path> files() const override { return {}; }
    InputReport report() const override { return endless_->report(); }

private:
    std::unique_ptr<Input> endless_;
    std::chrono::duration<double> length_;
    std::once_flag begun_;
    std::chrono::steady_clock::time_point start_;
};

} // namespace sigmill::gui
