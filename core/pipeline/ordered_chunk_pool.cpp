#include "pipeline/ordered_chunk_pool.h"

#include <algorithm>
#include <utility>

namespace sigmill::pipeline {
namespace {

constexpr std::size_t cpuMemoryBudget = std::size_t{96} << 20;
constexpr std::size_t acceleratedMemoryBudget = std::size_t{896} << 20;
constexpr std::size_t fewestChunkRecords = 64;
/// What a reader holds of a record while it parses, spread over the time that the record is under way.
constexpr std::size_t readingBytesPerRecord = 160;

/// More than nearly any record takes in its file.
constexpr std::uint64_t generousRecordBytes = 16384;

} // namespace

// A large input is sure to reach every core, so its chunks need not start small.
OrderedChunkPool::OrderedChunkPool(unsigned cores, std::optional<std::uint64_t> inputBytes, SpareChunks* spare)
    : cores_(cores), spare_(spare), recordsAsked_(inputBytes.value_or(0) / generousRecordBytes) {}

OrderedChunkPool::Lease OrderedChunkPool::borrow(const Needs& needs) {
    const std::size_t budget = needs.accelerated ? acceleratedMemoryBudget : cpuMemoryBudget;
    const std::size_t fewestChunks = 2 * cores_ + needs.waitingThreads;
    std::unique_lock lock(mutex_);
    const std::size_t affordable = std::max<std::size_t>(budget / bytesPerRecord_ / fewestChunks, 1);
    const std::size_t fullSize = std::min(std::max(needs.records, fewestChunkRecords), affordable);
    // Spare memory goes into more chunks, which lets quick devices run further ahead of slow ones.
    const std::size_t mostChunks = fewestChunks * std::min<std::size_t>(affordable / fullSize, 4);
    lookAhead_ = mostChunks * fullSize;
    roomMade_.wait(lock, [&] {
        return closed_ || (busyCores_ < cores_ && states_.size() - idle_.size() < mostChunks && waitingBytes_ < budget);
    });
    if (closed_)
        return {};

    // Chunks start small and grow with the job, so that a short one reaches every core too.
    const std::size_t records =
        std::min(std::max<std::size_t>(recordsAsked_ / cores_ / 2, fewestChunkRecords), fullSize);
    recordsAsked_ += records;
    ++busyCores_;
    if (idle_.empty()) {
        states_.emplace_back().chunk = spare_ != nullptr ? spare_->take() : Chunk();
        return {&states_.back(), records};
    }
    ChunkState* state = idle_.back();
    idle_.pop_back();
    return {state, records};
}

void OrderedChunkPool::deliver(ChunkState& state, const std::function<void(ChunkState&)>& release) {
    std::unique_lock lock(mutex_);
    waitingBytes_ += state.bytes();
    // A short chunk, such as the end of a file, says little of the next.
    if (const std::size_t records = state.chunk.records.size(); records >= fewestChunkRecords / 2)
        bytesPerRecord_ = (bytesPerRecord_ + state.bytes() / records + readingBytesPerRecord) / 2;
    finished_.emplace(state.chunk.sequence, &state);
    while (!releasing_ && finished_.contains(nextSequence_)) {
        ChunkState* next = finished_.extract(nextSequence_++).mapped();
        waitingBytes_ -= next->bytes();
        // If `release` throws, this stays set, and nothing more is released.
        releasing_ = true;
        lock.unlock();
        release(*next);
        lock.lock();
        releasing_ = false;
        idle_.push_back(next);
        roomMade_.notify_one();
    }
    --busyCores_;
    roomMade_.notify_one();
}

void OrderedChunkPool::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    roomMade_.notify_all();
}

void OrderedChunkPool::leaveCore() {
    const std::scoped_lock lock(mutex_);
    --busyCores_;
    roomMade_.notify_one();
}

void OrderedChunkPool::retakeCore() {
    const std::scoped_lock lock(mutex_);
    ++busyCores_;
}

} // namespace sigmill::pipeline
