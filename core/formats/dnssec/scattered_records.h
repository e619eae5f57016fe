#pragma once

#include "formats/dnssec/bucket_spool.h"
#include "formats/dnssec/zone.h"

#include <mutex>

namespace sigmill {

/// The records of the owners that several pieces share, brought together in a temporary file. An owner takes 16 bytes
/// of memory. RRSIGs are kept without their signatures.
class ScatteredRecords {
public:
    explicit ScatteredRecords(std::uint64_t fileSize) : fileSize_(fileSize) {}

    /// Takes all records of `found`, which are from that piece. Thread-safe. Throws Error.
    void add(const Zone& found, std::size_t piece);
    /// Comes after the last `add`. Throws Error and Stopped.
    void group(unsigned cores, const std::stop_token& stop);

    /// Whether the first record of the owner with that hash may be in that piece.
    bool mayStartIn(std::uint64_t hash, std::size_t piece) const;
    /// A zone that has all records of the owner with that hash, which may be `scratch`. Throws Error.
    const Zone& load(std::uint64_t hash, Zone& scratch) const;

private:
    static constexpr std::uint32_t anyPiece = UINT32_MAX;
    struct Group {
        std::uint64_t hash = 0;
        /// Within its bucket. It starts where the one before it ends, and is empty if it is in `large_`.
        std::uint32_t end = 0;
        std::uint32_t firstPiece = 0;
    };
    struct Bucket {
        std::uint64_t offset = 0;
        std::vector<Group> groups;
    };

    const Bucket& bucketOf(std::uint64_t hash) const { return buckets_[BucketSpool::bucketOf(hash, buckets_.size())]; }
    void groupBucket(std::size_t bucket);
    std::size_t placeOf(std::uint64_t hash) const;

    std::uint64_t fileSize_;
    std::mutex mutex_;
    std::unique_ptr<BucketSpool> unsorted_ = std::make_unique<BucketSpool>(BucketSpool::mostBuckets);
    Spool sorted_;
    std::vector<Bucket> buckets_ = std::vector<Bucket>(BucketSpool::mostBuckets);
    /// The owners that would take too long to read again for each RRSIG.
    Zone large_;
};

} // namespace sigmill
