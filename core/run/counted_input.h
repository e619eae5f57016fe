#pragma once

#include "input/input.h"

#include <algorithm>
#include <mutex>

namespace sigmill {

/// An input whose records are made on demand, by their numbers. Without a `count` it has no end.
class CountedInput final : public Input {
public:
    /// Replaces a chunk with `count` records from `first` on. Many threads call it at once.
    using Fill = std::function<void(std::uint64_t first, std::size_t count, Chunk& chunk, std::stop_token stop)>;

    CountedInput(std::optional<std::uint64_t> count, std::uint64_t recordBytes, Fill fill)
        : count_(count), recordBytes_(recordBytes), fill_(std::move(fill)) {}

    bool read(Chunk& chunk, std::size_t wanted, std::stop_token stop) override {
        std::unique_lock lock(mutex_);
        const std::uint64_t first = records_;
        const std::size_t count =
            std::min<std::uint64_t>(std::max<std::size_t>(wanted, 1), count_.value_or(UINT64_MAX) - first);
        if (count == 0)
            return false;
        records_ += count;
        chunk.sequence = chunks_++;
        lock.unlock();
        fill_(first, count, chunk, std::move(stop));
        return true;
    }

    std::optional<std::uint64_t> totalBytes() const override { return count_ ? *count_ * recordBytes_ : count_; }
    std::vector<std::filesystem::path> files() const override { return {}; }
    InputReport report() const override { return {}; }

private:
    std::optional<std::uint64_t> count_;
    std::uint64_t recordBytes_;
    Fill fill_;
    std::mutex mutex_;
    std::uint64_t records_ = 0;
    std::uint64_t chunks_ = 0;
};

} // namespace sigmill
