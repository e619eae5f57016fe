#pragma once

#include "model/record.h"

#include <map>
#include <mutex>

namespace sigmill::gui {

/// One record with its message, signature and key, and what it says of itself.
struct KeptRecord {
    /// See `restoreRecord`.
    Bytes saved;
    BasicRecordFields<std::string> fields;

    KeptRecord(const Chunk& chunk, const Record& record);
};

/// Some thousand records by their position in the input, so that looking at them needs no second reading. They stay
/// in memory, since a message may be a token. Thread-safe.
class EvidenceCache {
public:
    /// Keeps the first valid records and the first others, as long as there is room.
    void offer(const Chunk& chunk, std::uint64_t firstPosition);
    /// Takes the place of the last records that were read again.
    void replaceReread(std::map<std::uint64_t, std::shared_ptr<const KeptRecord>> records);
    /// Null if it is not kept.
    std::shared_ptr<const KeptRecord> find(std::uint64_t position) const;

private:
    struct Allowance {
        std::size_t records = 20'000;
        std::size_t bytes = std::size_t{32} << 20;
    };

    // The offering thread's own.
    Allowance valid_;
    Allowance others_;

    mutable std::mutex mutex_;
    std::map<std::uint64_t, std::shared_ptr<const KeptRecord>> first_;
    std::map<std::uint64_t, std::shared_ptr<const KeptRecord>> reread_;
};

} // namespace sigmill::gui
