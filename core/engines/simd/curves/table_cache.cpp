#include "engines/simd/curves/table_cache.h"

#include <algorithm>

namespace sigmill {

struct TableCache::Slot {
    Slot(std::atomic<std::size_t>& account, std::size_t bytes) : account(account), bytes(bytes) { account += bytes; }
    Slot(const Slot&) = delete;
    Slot& operator=(const Slot&) = delete;
    ~Slot() {
        table.reset();
        account -= bytes;
    }

    std::atomic<std::size_t>& account;
    std::size_t bytes;
    std::unique_ptr<const PointTable> table;
};

void TableCache::lookUp(const LaneCurve& curve, std::span<Use> uses) {
    // Keys that take turns reach a level together. Building for all of them in one call would hold it up for seconds.
    constexpr std::size_t bytesPerRecord = 2048;
    std::size_t allowance = std::size_t{1} << 20;
    std::size_t claimed = 0;
    for (const Use& use : uses)
        allowance += use.generator ? 0 : use.records * bytesPerRecord;

    const std::scoped_lock lock(mutex_);
    for (Use& use : uses) {
        clock_ += use.generator ? 0 : use.records;
        auto found = entries_.find(use.name);
        if (found == entries_.end()) {
            const std::uint64_t records = tally(use);
            if (!use.generator && (claimed >= allowance || earnedWindow(curve, false, records, 0) == 0))
                continue;
            found = entries_.try_emplace(std::string(use.name)).first;
            found->second.generator = use.generator;
            found->second.records = records - use.records;
            tallies_[NameHash()(use.name) % tallies_.size()] = {};
        }
        Entry& entry = found->second;
        entry.records += use.records;
        entry.lastUse = clock_;
        use.table = entry.table;
        if (claimed >= allowance || !entry.building.expired())
            continue;
        use.wanted = earnedWindow(curve, use.generator, entry.records, use.table ? use.table->window() : 0);
        if (use.wanted != 0) {
            const std::size_t bytes = use.generator ? 0 : Pages::footprint(PointTable::size(curve, use.wanted));
            entry.building = use.slot = std::make_shared<Slot>(bytesInUse_, bytes);
            claimed += bytes;
        }
    }
}

void TableCache::publish(Use& use, std::unique_ptr<const PointTable> table) {
    use.slot->table = std::move(table);
    use.table = Table(use.slot, use.slot->table.get());
    const std::scoped_lock lock(mutex_);
    // An entry stays while its table is being built.
    Entry& entry = entries_.find(use.name)->second;
    entry.table = use.table;
    entry.building.reset();
}

std::uint64_t TableCache::tally(const Use& use) {
    // A fixed number of counters, however many keys there are. Keys that share one wear each other's count down, so
    // the most frequent of them keeps it.
    constexpr std::size_t counters = 1 << 16;
    tallies_.resize(counters);
    const std::uint64_t hash = NameHash()(use.name);
    Tally& tally = tallies_[hash % counters];
    const auto tag = static_cast<std::uint32_t>(hash >> 32);
    std::uint64_t records = use.records;
    if (tally.tag == tag) {
        records += tally.records;
    } else if (tally.records > records) {
        tally.records -= static_cast<std::uint32_t>(records);
        return records;
    }
    tally = {tag, static_cast<std::uint32_t>(std::min<std::uint64_t>(records, UINT32_MAX))};
    return records;
}

unsigned TableCache::earnedWindow(const LaneCurve& curve, bool generator, std::uint64_t records, unsigned current) {
    const std::vector<TableLevel>& levels = generator ? policy_.generatorLevels : policy_.keyLevels;
    for (std::size_t level = levels.size(); level-- > 0 && levels[level].window > current;) {
        if (records < levels[level].records)
            continue;
        const std::size_t size = Pages::footprint(PointTable::size(curve, levels[level].window));
        if (generator || makeRoom(size, level == 0 ? policy_.budget : policy_.budget / 2))
            return levels[level].window;
    }
    return 0;
}

bool TableCache::makeRoom(std::size_t size, std::size_t limit) {
    if (bytesInUse_ + size > limit && clock_ >= nextSweep_) {
        nextSweep_ = clock_ + policy_.idleRecords / 16;
        std::erase_if(entries_, [&](const auto& named) {
            const Entry& entry = named.second;
            return !entry.generator && entry.building.expired() && clock_ - entry.lastUse > policy_.idleRecords;
        });
    }
    return bytesInUse_ + size <= limit;
}

} // namespace sigmill
