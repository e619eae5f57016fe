#pragma once

#include "system/spool.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace sigmill {

/// Sorts bytes into buckets by the top of a hash, on disk, so that only one bucket need be in memory at a time.
class BucketSpool {
public:
    static constexpr std::size_t mostBuckets = 256;

    /// `count` is 1 or `mostBuckets`.
    explicit BucketSpool(std::size_t count) : buckets_(count) {}

    static std::size_t bucketOf(std::uint64_t hash, std::size_t count) { return (hash >> 56) & (count - 1); }

    /// Returns the size of the hash's bucket. Throws Error.
    std::uint64_t add(std::uint64_t hash, std::span<const char> bytes) {
        auto& [pages, rest] = buckets_[bucketOf(hash, buckets_.size())];
        rest.append(bytes.data(), bytes.size());
        for (; rest.size() >= pageSize; rest.erase(0, pageSize)) {
            pages.push_back(spool_.size());
            spool_.append({rest.data(), pageSize});
        }
        return pages.size() * pageSize + rest.size();
    }
    void addValue(std::uint64_t hash, const auto& value) {
        add(hash, {reinterpret_cast<const char*>(&value), sizeof value});
    }

    /// For any thread, after the last `add`. Throws Error.
    template <typename Value>
    std::vector<Value> read(std::size_t bucket) const {
        const auto& [pages, rest] = buckets_[bucket];
        std::vector<Value> values((pages.size() * pageSize + rest.size()) / sizeof(Value));
        char* next = reinterpret_cast<char*>(values.data());
        for (const std::uint64_t page : pages) {
            spool_.readAt(page, {next, pageSize});
            next += pageSize;
        }
        std::ranges::copy(rest, next);
        return values;
    }

private:
    static constexpr std::size_t pageSize = 15 << 10;

    struct Bucket {
        /// Where its full pages are in the spool.
        std::vector<std::uint64_t> pages;
        std::string rest;
    };

    std::vector<Bucket> buckets_;
    Spool spool_;
};

/// As `lower_bound`, in a bucket that is sorted by hash. Hashes are spread evenly, so it starts near the place.
template <typename Value, typename HashOf>
std::size_t placeInBucket(const std::vector<Value>& sorted, std::uint64_t hash, const HashOf& hashOf) {
    std::size_t low = (hash >> 24 & UINT32_MAX) * sorted.size() >> 32;
    std::size_t high = low;
    for (std::size_t step = 32; low > 0 && hashOf(sorted[low - 1]) >= hash; step *= 2)
        high = std::exchange(low, low - std::min(low, step));
    for (std::size_t step = 32; high < sorted.size() && hashOf(sorted[high]) < hash; step *= 2)
        low = std::exchange(high, std::min(sorted.size(), high + step));
    return static_cast<std::size_t>(
        std::ranges::lower_bound(sorted.data() + low, sorted.data() + high, hash, {}, hashOf) - sorted.data());
}

} // namespace sigmill
