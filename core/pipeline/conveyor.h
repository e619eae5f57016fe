#pragma once

#include "pipeline/crew.h"

namespace sigmill::pipeline {

/// Lends parcels to the workers and takes them back in input order. It bounds the memory in them, and lets only as
/// many workers start on a chunk as there are free cores. Thread-safe.
class Conveyor {
public:
    Conveyor(unsigned cores, std::optional<std::uint64_t> inputBytes);

    struct Loan {
        /// Null once the conveyor is closed.
        Parcel* parcel = nullptr;
        /// How many records to read into it.
        std::size_t records = 0;
    };
    /// Waits for a parcel and a core. The loan ends with `deliver` or `close`.
    Loan borrow(const Needs& needs);
    /// Calls `release` for this parcel and those behind it, if it is their turn and no other thread is doing so.
    void deliver(Parcel& parcel, const std::function<void(Parcel&)>& release);
    /// Lends no more.
    void close();

    /// From now on, only so many workers start on a chunk.
    void useCores(unsigned cores);
    /// A worker that waits for a device leaves its core to another.
    void leaveCore();
    void retakeCore();

    /// How many records may be under way.
    std::size_t lookAhead() const { return lookAhead_; }
    /// For when no worker is left.
    std::deque<Parcel>& parcels() { return parcels_; }

private:
    const unsigned cores_;
    std::atomic<std::size_t> lookAhead_ = 0;

    std::mutex mutex_;
    std::condition_variable roomMade_;
    std::deque<Parcel> parcels_;
    /// Used as a stack, so that few parcels are in use and those stay in the caches.
    std::vector<Parcel*> idle_;
    std::map<std::uint64_t, Parcel*> finished_;
    /// In the finished parcels. It matters when records are far larger than those before them.
    std::size_t waitingBytes_ = 0;
    std::uint64_t nextSequence_ = 0;
    std::uint64_t recordsAsked_;
    std::size_t bytesPerRecord_ = 1024;
    unsigned usedCores_ = cores_;
    unsigned busyCores_ = 0;
    bool releasing_ = false;
    bool closed_ = false;
};

} // namespace sigmill::pipeline
