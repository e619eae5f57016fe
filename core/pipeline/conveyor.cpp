#include "pipeline/conveyor.h"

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
Conveyor::Conveyor(unsigned cores, std::optional<std::uint64_t> inputBytes)
    : cores_(cores), recordsAsked_(inputBytes.value_or(0) / generousRecordBytes) {}

Conveyor::Loan Conveyor::borrow(const Needs& needs) {
    const std::size_t budget = needs.accelerated ? acceleratedMemoryBudget : cpuMemoryBudget;
    const std::size_t fewestParcels = 2 * cores_ + needs.waitingThreads;
    std::unique_lock lock(mutex_);
    const std::size_t affordable = std::max<std::size_t>(budget / bytesPerRecord_ / fewestParcels, 1);
    const std::size_t fullSize = std::min(std::max(needs.records, fewestChunkRecords), affordable);
    // Spare memory goes into more parcels, which lets quick devices run further ahead of slow ones.
    const std::size_t mostParcels = fewestParcels * std::min<std::size_t>(affordable / fullSize, 4);
    lookAhead_ = mostParcels * fullSize;
    roomMade_.wait(lock, [&] {
        return closed_ ||
               (busyCores_ < usedCores_ && parcels_.size() - idle_.size() < mostParcels && waitingBytes_ < budget);
    });
    if (closed_)
        return {};

    // Chunks start small and grow with the job, so that a short one reaches every core too.
    const std::size_t records =
        std::min(std::max<std::size_t>(recordsAsked_ / cores_ / 2, fewestChunkRecords), fullSize);
    recordsAsked_ += records;
    ++busyCores_;
    if (idle_.empty())
        return {&parcels_.emplace_back(), records};
    Parcel* parcel = idle_.back();
    idle_.pop_back();
    return {parcel, records};
}

void Conveyor::deliver(Parcel& parcel, const std::function<void(Parcel&)>& release) {
    std::unique_lock lock(mutex_);
    waitingBytes_ += parcel.bytes();
    // A short chunk, such as the end of a file, says little of the next.
    if (const std::size_t records = parcel.chunk.records.size(); records >= fewestChunkRecords / 2)
        bytesPerRecord_ = (bytesPerRecord_ + parcel.bytes() / records + readingBytesPerRecord) / 2;
    finished_.emplace(parcel.chunk.sequence, &parcel);
    while (!releasing_ && finished_.contains(nextSequence_)) {
        Parcel* next = finished_.extract(nextSequence_++).mapped();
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

void Conveyor::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    roomMade_.notify_all();
}

void Conveyor::useCores(unsigned cores) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(usedCores_, cores) < cores)
        roomMade_.notify_all();
}

void Conveyor::leaveCore() {
    const std::scoped_lock lock(mutex_);
    --busyCores_;
    roomMade_.notify_one();
}

void Conveyor::retakeCore() {
    const std::scoped_lock lock(mutex_);
    ++busyCores_;
}

} // namespace sigmill::pipeline
