#include "formats/dnssec/owner_table.h"

#include "system/parallel.h"

#include <atomic>

namespace sigmill {
namespace {

struct NameMention {
    std::uint64_t hashAndFlags = 0;
    std::uint64_t piece = 0;
};

} // namespace

void OwnerTable::add(std::span<const std::uint64_t> mentions, std::size_t piece) {
    for (const std::uint64_t mention : mentions)
        spool_->addValue(mention, NameMention{mention, piece});
}

std::vector<std::size_t> OwnerTable::sort(std::size_t pieceCount, unsigned cores, const std::stop_token& stop) {
    std::vector<std::atomic<bool>> hasScattered(pieceCount);
    const auto sortOne = [&](std::size_t bucket) {
        for (const std::uint32_t piece : sortBucket(bucket))
            hasScattered[piece].store(true, std::memory_order_relaxed);
    };
    runShortTasks(buckets_.size(), sortOne, stop, cores);
    spool_.reset();
    std::vector<std::size_t> pieces;
    for (std::size_t piece = 0; piece < pieceCount; ++piece)
        if (hasScattered[piece])
            pieces.push_back(piece);
    return pieces;
}

std::vector<std::uint32_t> OwnerTable::sortBucket(std::size_t bucket) {
    std::vector<NameMention> mentions = spool_->read<NameMention>(bucket);
    std::ranges::sort(mentions, {}, &NameMention::hashAndFlags);
    std::vector<std::uint64_t> names;
    std::vector<std::uint32_t> pieces;
    for (auto next = mentions.begin(); next != mentions.end();) {
        std::uint64_t name = next->hashAndFlags & ~Scattered;
        const std::size_t start = pieces.size();
        for (; next != mentions.end() && (next->hashAndFlags ^ name) <= allFlags; ++next) {
            name |= next->hashAndFlags & ~Scattered;
            if ((next->hashAndFlags & Scattered) != 0 && (pieces.size() == start || pieces.back() != next->piece))
                pieces.push_back(static_cast<std::uint32_t>(next->piece));
        }
        if (pieces.size() > start + 1)
            name |= Scattered;
        else
            pieces.resize(start);
        if (keepsAll_ || (name & Scattered) != 0)
            names.push_back(name);
    }
    buckets_[bucket].assign(names.begin(), names.end());
    return pieces;
}

std::uint64_t OwnerTable::flagsOf(std::uint64_t hash) const {
    const std::vector<std::uint64_t>& names = buckets_[BucketSpool::bucketOf(hash, buckets_.size())];
    const std::size_t at = placeInBucket(names, hash, std::identity());
    return at < names.size() && (names[at] ^ hash) <= allFlags ? names[at] & allFlags : 0;
}

} // namespace sigmill
