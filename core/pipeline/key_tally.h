#pragma once

#include "formats/writers/summary.h"

#include <mutex>
#include <unordered_map>

namespace sigmill::pipeline {

/// Counts verdicts by the key's name. Thread-safe. Its memory grows with the loaded keys, but not with the keys that an
/// input brings: past some tens of thousands of those, the least used are forgotten.
class KeyTally {
public:
    void add(const Chunk& chunk);
    /// In descending order.
    std::vector<KeyCounts> busiest(std::size_t count) const;

private:
    using ByVerdict = decltype(KeyCounts::byVerdict);
    struct Entry {
        ByVerdict byVerdict{};
        bool selfKeyed = false;
    };
    /// Chunks with a new key in every record are counted side by side, so the names are spread over many locks.
    struct Shard {
        mutable std::mutex mutex;
        std::unordered_map<std::string, Entry> entries;
        std::size_t selfKeyed = 0;

        void forgetLeastUsed();
    };

    std::array<Shard, 64> shards_;
};

} // namespace sigmill::pipeline
