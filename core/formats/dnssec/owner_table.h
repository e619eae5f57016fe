#pragma once

#include "formats/dnssec/bucket_spool.h"
#include "formats/dnssec/keyed_hash.h"

#include <memory>
#include <stop_token>

namespace sigmill {

/// What the whole file says of each name, in 8 bytes: the top of the name's hash, and flags below it.
class OwnerTable {
public:
    enum Flag : std::uint64_t {
        /// To `add`: the piece has records of the name. From `flagsOf`: several pieces have.
        Scattered = 1,
        /// It has records other than RRSIG and NSEC3.
        HasData = 2,
        HasNs = 4,
        HasDname = 8,
        /// It is the next name of an NSEC record.
        IsLinked = 16,
    };
    static constexpr std::uint64_t allFlags = 31;

    static std::uint64_t hashOf(std::string_view name) { return keyedHash(name) & ~allFlags; }

    /// Without `keepsAll`, only scattered names are kept.
    OwnerTable(std::size_t bucketCount, bool keepsAll)
        : spool_(std::make_unique<BucketSpool>(bucketCount)), buckets_(bucketCount), keepsAll_(keepsAll) {}

    std::size_t bucketCount() const { return buckets_.size(); }

    /// Each mention is a hash with flags. Throws Error.
    void add(std::span<const std::uint64_t> mentions, std::size_t piece);
    /// Comes after the last `add`. Returns the pieces that have scattered names, in order. Throws Error and Stopped.
    std::vector<std::size_t> sort(std::size_t pieceCount, unsigned cores, const std::stop_token& stop);

    std::uint64_t flagsOf(std::uint64_t hash) const;

private:
    std::vector<std::uint32_t> sortBucket(std::size_t bucket);

    std::unique_ptr<BucketSpool> spool_;
    std::vector<std::vector<std::uint64_t>> buckets_;
    bool keepsAll_;
};

} // namespace sigmill
