#include "pipeline/key_tally.h"

#include "base/excerpt.h"

#include <algorithm>

namespace sigmill::pipeline {
namespace {

constexpr std::size_t selfKeyedPerShard = 1024;

} // namespace

void KeyTally::add(const Chunk& chunk, std::span<const KeyUse> uses) {
    for (std::size_t key = 0; key < uses.size(); ++key) {
        const KeyUse& found = uses[key];
        if (found.records() == 0)
            continue;
        const std::string name = excerpt(chunk.view(chunk.keyNames[key]), longestKeptName);
        Shard& shard = shards_[std::hash<std::string>()(name) % shards_.size()];
        const std::scoped_lock lock(shard.mutex);
        const auto [place, isNew] = shard.entries.try_emplace(name, found);
        if (auto& sums = place->second.byVerdict; !isNew)
            std::ranges::transform(sums, found.byVerdict, sums.begin(), std::plus());
        else if (found.selfKeyed && ++shard.selfKeyed > selfKeyedPerShard)
            shard.forgetLeastUsed();
    }
}

void KeyTally::Shard::forgetLeastUsed() {
    std::vector<std::pair<std::uint64_t, decltype(entries)::iterator>> ranked;
    for (auto place = entries.begin(); place != entries.end(); ++place)
        if (place->second.selfKeyed)
            ranked.emplace_back(place->second.records(), place);
    selfKeyed = ranked.size() / 2;
    const auto firstForgotten = ranked.begin() + static_cast<std::ptrdiff_t>(selfKeyed);
    std::nth_element(ranked.begin(), firstForgotten, ranked.end(),
                     [](const auto& left, const auto& right) { return left.first > right.first; });
    for (const auto& forgotten : std::span(firstForgotten, ranked.end()))
        entries.erase(forgotten.second);
}

std::vector<KeyCounts> KeyTally::busiest(std::size_t count) const {
    std::vector<KeyCounts> keys;
    for (const Shard& shard : shards_) {
        const std::scoped_lock lock(shard.mutex);
        for (const auto& [name, entry] : shard.entries)
            keys.push_back({name, entry.byVerdict});
    }
    count = std::min(count, keys.size());
    std::partial_sort(keys.begin(), keys.begin() + static_cast<std::ptrdiff_t>(count), keys.end(),
                      [](const KeyCounts& left, const KeyCounts& right) {
                          return left.records() != right.records() ? left.records() > right.records()
                                                                   : left.key < right.key;
                      });
    keys.resize(count);
    return keys;
}

} // namespace sigmill::pipeline
