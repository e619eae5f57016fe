#include "formats/dnssec/nsec3_table.h"

#include "base/byte_cursor.h"
#include "crypto/hash.h"
#include "formats/dnssec/keyed_hash.h"
#include "syntax/dns/name.h"
#include "system/parallel.h"

namespace sigmill {
namespace {

std::uint64_t prefixOfHash(ByteView hash) {
    return bigEndianNumber(hash.first(sizeof(std::uint64_t)));
}

/// A name can be found whose hash has a link's prefix, so this covers all of the hash.
std::uint64_t linkCheck(const dns::HashedName& name, std::string_view bitmaps) {
    return (keyedHash(asText(name)) + 3 * keyedHash(bitmaps)) & ~std::uint64_t{1};
}

} // namespace

Nsec3Chain::Nsec3Chain(std::string_view apex, const dns::Nsec3& data)
    : id(keyedHash(apex) + 3 * keyedHash(data.parameters())), iterations(data.iterations()), salt(data.salt()) {}

dns::HashedName Nsec3Chain::hash(std::string_view name) const {
    std::array<char, dns::longestName + UINT8_MAX> input;
    const auto saltedHash = [&](ByteView bytes) {
        const char* end = copyBytes(asBytes(salt), copyBytes(bytes, input.data()));
        return digestOf(Hash::Sha1, asBytes(std::string_view(input.data(), end)));
    };
    Digest digest = saltedHash(asBytes(name));
    for (unsigned round = 0; round < iterations; ++round)
        digest = saltedHash(digest.view());
    dns::HashedName hashed;
    std::copy_n(digest.bytes.begin(), hashed.size(), hashed.begin());
    return hashed;
}

std::optional<Nsec3Table::Link> Nsec3Table::linkOf(const dns::ZoneRecord& nsec3) {
    const auto name = dns::hashInOwner(nsec3.owner);
    if (!name)
        return std::nullopt;
    const dns::Nsec3 data(nsec3.data);
    return Link{Nsec3Chain(dns::parentOf(nsec3.owner), data).id,
                linkCheck(*name, data.bitmaps()) | (data.optsOut() ? 1 : 0), nsec3.line, *name};
}

void Nsec3Table::add(const Link& link) {
    spool_.addValue(prefixOfHash(link.name), link);
}

void Nsec3Table::sort(std::span<const Nsec3Chain> chains, unsigned cores, const std::stop_token& stop) {
    for (const Nsec3Chain& chain : chains)
        chainIds_.push_back(chain.id);
    buckets_ = std::vector<Bucket>(chains.size() * bucketCount_);
    if (!chains.empty())
        runShortTasks(bucketCount_, std::bind_front(&Nsec3Table::sortBucket, this), stop, cores);
}

void Nsec3Table::sortBucket(std::size_t bucket) {
    const std::vector<Link> links = spool_.read<Link>(bucket);
    for (std::size_t chain = 0; chain < chainIds_.size(); ++chain) {
        std::vector<Entry> entries;
        for (const Link& link : links)
            if (link.chain == chainIds_[chain])
                entries.push_back({prefixOfHash(link.name), link.check});
        std::ranges::sort(entries);
        Bucket& sorted = buckets_[chain * bucketCount_ + bucket];
        sorted.entries.assign(entries.begin(), std::unique(entries.begin(), entries.end()));
        sorted.isMatched = std::vector<std::atomic<bool>>(sorted.entries.size());
    }
}

std::size_t Nsec3Table::placeOf(const Bucket& bucket, std::uint64_t prefix) {
    return placeInBucket(bucket.entries, prefix, [](const Entry& entry) { return entry.prefix; });
}

Nsec3Table::Match Nsec3Table::match(std::size_t chain, const dns::HashedName& name, std::string_view bitmaps) const {
    const std::uint64_t prefix = prefixOfHash(name);
    const std::size_t number = BucketSpool::bucketOf(prefix, bucketCount_);
    const Bucket& bucket = bucketAt(chain, number);
    const std::size_t start = placeOf(bucket, prefix);
    if (start < bucket.entries.size() && bucket.entries[start].prefix == prefix) {
        const Entry wanted{prefix, linkCheck(name, bitmaps)};
        auto found = bucket.entries.begin() + static_cast<std::ptrdiff_t>(start);
        if (*found < wanted)
            found = std::lower_bound(found, bucket.entries.end(), wanted);
        const bool isSame = found != bucket.entries.end() && (found->check ^ wanted.check) <= 1;
        bucket.isMatched[isSame ? static_cast<std::size_t>(found - bucket.entries.begin()) : start].store(
            true, std::memory_order_relaxed);
        return isSame ? Match::Same : Match::OtherTypes;
    }
    // The record that covers the name is the one before its place (RFC 5155, 6).
    for (std::size_t back = 0; back <= bucketCount_; ++back) {
        const std::vector<Entry>& entries = bucketAt(chain, number + bucketCount_ - back).entries;
        if (const std::size_t end = back == 0 ? start : entries.size(); end > 0)
            return (entries[end - 1].check & 1) != 0 ? Match::OptedOut : Match::Absent;
    }
    return Match::Absent;
}

bool Nsec3Table::follows(std::size_t chain, const dns::HashedName& name, std::string_view next) const {
    if (next.size() != name.size())
        return false;
    const std::uint64_t prefix = prefixOfHash(name);
    const std::size_t number = BucketSpool::bucketOf(prefix, bucketCount_);
    for (std::size_t ahead = 0; ahead <= bucketCount_; ++ahead) {
        const Bucket& bucket = bucketAt(chain, number + ahead);
        if (const std::size_t at = ahead == 0 ? placeOf(bucket, prefix) + 1 : 0; at < bucket.entries.size())
            return bucket.entries[at].prefix == prefixOfHash(asBytes(next));
    }
    return false;
}

std::vector<Nsec3Table::Link> Nsec3Table::unmatched(std::size_t bucket) const {
    std::vector<Link> links;
    for (std::size_t chain = 0; chain < chainIds_.size(); ++chain) {
        const Bucket& sorted = bucketAt(chain, bucket);
        if (std::ranges::all_of(sorted.isMatched, [](const auto& isMatched) { return isMatched.load(); }))
            continue;
        for (const Link& link : spool_.read<Link>(bucket))
            if (link.chain == chainIds_[chain] && !sorted.isMatched[placeOf(sorted, prefixOfHash(link.name))])
                links.push_back(link);
    }
    std::ranges::sort(links, {}, [](const Link& link) { return std::pair(link.name, link.line); });
    return links;
}

} // namespace sigmill
