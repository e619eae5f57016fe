#pragma once

#include "pipeline/chunk_state.h"
#include "pipeline/spare_chunks.h"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <map>

namespace sigmill::pipeline {

/// Lends chunks to the workers and takes them back in input order. It bounds the memory in them, and lets only as
/// many workers start on a chunk as there are free cores. Thread-safe.
class OrderedChunkPool {
public:
    OrderedChunkPool(unsigned cores, std::optional<std::uint64_t> inputBytes, SpareChunks* spare = nullptr);

    struct Lease {
        /// Null once the pool is closed.
        ChunkState* state = nullptr;
        /// How many records to read into it.
        std::size_t records = 0;
    };
    /// Waits for a chunk and a core. The lease ends with `deliver` or `close`.
    Lease borrow(const Needs& needs);
    /// Calls `release` for this chunk and those behind it, if it is their turn and no other thread is doing so.
    void deliver(ChunkState& state, const std::function<void(ChunkState&)>& release);
    /// Lends no more.
    void close();

    /// A worker that waits for a device, or for its turn in a file, leaves its core to another.
    void leaveCore();
    void retakeCore();

    /// How many records may be under way.
    std::size_t lookAhead() const { return lookAhead_; }
    /// For when no worker is left.
    std::deque<ChunkState>& states() { return states_; }

private:
    const unsigned cores_;
    SpareChunks* const spare_;
    std::atomic<std::size_t> lookAhead_ = 0;

    std::mutex mutex_;
    std::condition_variable roomMade_;
    std::deque<ChunkState> states_;
    /// Used as a stack, so that few chunks are in use and those stay in the caches.
    std::vector<ChunkState*> idle_;
    std::map<std::uint64_t, ChunkState*> finished_;
    /// In the finished chunks. It matters when records are far larger than those before them.
    std::size_t waitingBytes_ = 0;
    std::uint64_t nextSequence_ = 0;
    std::uint64_t recordsAsked_;
    std::size_t bytesPerRecord_ = 1024;
    unsigned busyCores_ = 0;
    bool releasing_ = false;
    bool closed_ = false;
};

} // namespace sigmill::pipeline
