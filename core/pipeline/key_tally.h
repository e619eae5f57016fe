#pragma once

#include "output/summary.h"

#include <mutex>
#include <numeric>
#include <unordered_map>

namespace sigmill::pipeline {

/// Of an id or a key's name in a summary.
inline constexpr std::size_t longestKeptName = 1024;

struct KeyUse {
    std::array<std::uint64_t, verdictCount> byVerdict{};
    bool selfKeyed = false;

    std::uint64_t records() const { return std::accumulate(byVerdict.begin(), byVerdict.end(), std::uint64_t{0}); }
};

/// Counts verdicts by the key's name. Thread-safe. Its memory grows with the loaded keys, but not with the keys that an
/// input brings: past some tens of thousands of those, the least used are forgotten.
class KeyTally {
public:
    /// `uses` is indexed as the chunk's keys.
    void add(const Chunk& chunk, std::span<const KeyUse> uses);
    /// In descending order.
    std::vector<KeyCounts> busiest(std::size_t count) const;

private:
    /// Chunks with a new key in every record are counted side by side, so the names are spread over many locks.
    struct Shard {
        mutable std::mutex mutex;
        std::unordered_map<std::string, KeyUse> entries;
        std::size_t selfKeyed = 0;

        void forgetLeastUsed();
    };

    std::array<Shard, 64> shards_;
};

} // namespace sigmill::pipeline
