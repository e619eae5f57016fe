#pragma once

#include "system/spool.h"

#include <array>
#include <vector>

namespace sigmill {

/// A run of records with one owner: a hash of that name, and in the lowest bit whether the run has an RRSIG.
using OwnerRun = std::uint64_t;

inline OwnerRun ownerHash(std::string_view owner) {
    return std::hash<std::string_view>()(owner) & ~OwnerRun{1};
}

/// Finds the signed owners whose records stand in more than one place. Two names with one hash count as one, which
/// costs only memory. The runs are spooled in buckets, so that it holds one bucket at a time.
class OwnerRegister {
public:
    static constexpr std::size_t bucketCount = 256;

    /// Throws Error.
    void add(std::span<const OwnerRun> runs);
    /// The hashes of one bucket's scattered owners, in order. A higher bucket has higher hashes. For any thread, after
    /// the last `add`. Throws Error.
    std::vector<OwnerRun> scattered(std::size_t bucket) const;

private:
    static constexpr std::size_t pageRuns = 2048;

    struct Bucket {
        /// Where its full pages are in the spool.
        std::vector<std::uint64_t> pages;
        std::vector<OwnerRun> rest;
    };

    std::array<Bucket, bucketCount> buckets_;
    Spool spool_;
};

} // namespace sigmill
