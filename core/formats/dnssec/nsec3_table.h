#pragma once

#include "formats/dnssec/bucket_spool.h"
#include "syntax/dns/wire.h"
#include "syntax/dns/zone_parser.h"

#include <atomic>
#include <stop_token>

namespace sigmill {

/// One of the NSEC3 chains that a zone's NSEC3PARAM records announce.
struct Nsec3Chain {
    /// `data` is that of the NSEC3PARAM record, or of any NSEC3 record of the chain.
    Nsec3Chain(std::string_view apex, const dns::Nsec3& data);

    /// RFC 5155, 5.
    dns::HashedName hash(std::string_view name) const;

    /// A hash of the zone's name and the parameters.
    std::uint64_t id;
    unsigned iterations;
    std::string salt;
};

/// All NSEC3 records of a file, in 17 bytes of memory each, and which of them a name has been found for.
class Nsec3Table {
public:
    struct Link {
        std::uint64_t chain = 0;
        /// A keyed hash of its hashed name and its types. The lowest bit is its Opt-Out flag.
        std::uint64_t check = 0;
        std::uint64_t line = 0;
        dns::HashedName name{};
        std::uint32_t padding = 0;
    };
    /// None if the owner is no hash.
    static std::optional<Link> linkOf(const dns::ZoneRecord& nsec3);

    enum class Match { Same, OtherTypes, OptedOut, Absent };

    explicit Nsec3Table(std::size_t bucketCount) : spool_(bucketCount), bucketCount_(bucketCount) {}

    /// Throws Error.
    void add(const Link& link);
    /// Comes after the last `add`. The links of other chains are left out. Throws Error and Stopped.
    void sort(std::span<const Nsec3Chain> chains, unsigned cores, const std::stop_token& stop);

    /// Looks for the record of a name with those type bitmaps, and marks it as found. Thread-safe.
    Match match(std::size_t chain, const dns::HashedName& name, std::string_view bitmaps) const;
    /// Whether `next` is the hash that follows `name`, or the first after the last.
    bool follows(std::size_t chain, const dns::HashedName& name, std::string_view next) const;
    /// The bucket's links that no `match` has found. Throws Error.
    std::vector<Link> unmatched(std::size_t bucket) const;

private:
    struct Entry {
        /// The first bytes of the hashed name.
        std::uint64_t prefix = 0;
        std::uint64_t check = 0;
        auto operator<=>(const Entry&) const = default;
    };
    struct Bucket {
        std::vector<Entry> entries;
        mutable std::vector<std::atomic<bool>> isMatched;
    };

    const Bucket& bucketAt(std::size_t chain, std::size_t bucket) const {
        return buckets_[chain * bucketCount_ + bucket % bucketCount_];
    }
    void sortBucket(std::size_t bucket);
    static std::size_t placeOf(const Bucket& bucket, std::uint64_t prefix);

    BucketSpool spool_;
    std::size_t bucketCount_;
    std::vector<std::uint64_t> chainIds_;
    std::vector<Bucket> buckets_;
};

} // namespace sigmill
