#pragma once

#include "model/record.h"

#include <mutex>

namespace sigmill {

/// Carries the chunks' memory from one job to the next, which then need not allocate and pin it again. Thread-safe.
class SpareChunks {
public:
    /// A new one if there is none.
    Chunk take() {
        const std::scoped_lock lock(mutex_);
        if (chunks_.empty())
            return {};
        Chunk chunk = std::move(chunks_.back());
        chunks_.pop_back();
        return chunk;
    }

    void giveBack(Chunk chunk) {
        chunk.clear();
        const std::scoped_lock lock(mutex_);
        chunks_.push_back(std::move(chunk));
    }

private:
    std::mutex mutex_;
    std::vector<Chunk> chunks_;
};

} // namespace sigmill
