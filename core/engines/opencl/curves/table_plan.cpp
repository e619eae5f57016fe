#include "engines/opencl/curves/table_plan.h"

#include <algorithm>

namespace sigmill::opencl {
namespace {

// Costs are in point additions. Both were measured on an H100, and are within a third of that on PoCL.
constexpr std::uint64_t entryCost = 4;
/// A multiplication by a key that has no table, for each word of the scalar.
constexpr std::uint64_t tableFreeWordCost = 40;

std::uint64_t walkCost(CurveSizes curve, unsigned window) {
    return window == 0 ? tableFreeWordCost * curve.words : curve.rows(window);
}

unsigned cheapestWindow(CurveSizes curve, std::uint64_t records, std::uint64_t room) {
    const auto cost = [&](unsigned window) { return records * curve.rows(window) + entryCost * curve.entries(window); };
    unsigned best = narrowestWindow;
    for (unsigned window = best; window <= widestWindow && curve.entries(window) * curve.entryBytes() <= room; ++window)
        if (cost(window) < cost(best))
            best = window;
    return best;
}

} // namespace

std::size_t TablePlan::entries() const {
    std::size_t sum = curve.entries(generatorWindow) + curve.entries(narrowestWindow);
    for (const KeyUse& use : keys)
        sum += curve.entries(use.window);
    return sum;
}

TablePlan planTables(CurveSizes curve, std::uint64_t records, std::vector<KeyUse> uses, std::uint64_t room) {
    // The generator takes up to a quarter of the room, and the narrowest tables of all keys up to a half, so that many
    // rare keys leave room for a few busy ones.
    std::ranges::sort(uses, std::greater{}, &KeyUse::records);
    uses.resize(std::min<std::uint64_t>(uses.size(), room / 2 / (curve.entries(narrowestWindow) * curve.entryBytes())));
    TablePlan plan{curve, cheapestWindow(curve, records, room / 4), std::move(uses)};
    // Counting every key's records as fewer makes memory dearer for all alike.
    for (unsigned shift = 0; shift < 64; ++shift) {
        for (KeyUse& use : plan.keys)
            use.window = cheapestWindow(curve, use.records >> shift, room);
        if (plan.entries() * curve.entryBytes() <= room)
            break;
    }
    return plan;
}

bool repaysBuilding(const TablePlan& next, const TablePlan& present, std::uint64_t records,
                    std::span<const KeyUse> uses) {
    const auto cost = [&](const TablePlan& plan) {
        std::unordered_map<std::string_view, unsigned> windows;
        for (const KeyUse& use : plan.keys)
            windows.emplace(asText(use.key->curve().point()), use.window);
        std::uint64_t sum = records * walkCost(plan.curve, plan.generatorWindow);
        for (const KeyUse& use : uses)
            sum += use.records * walkCost(plan.curve, windows[asText(use.key->curve().point())]);
        return sum;
    };
    // Without a margin, keys of much the same use would take turns in a full room.
    const std::uint64_t before = cost(present);
    return cost(next) + entryCost * next.entries() < before - before / 32;
}

void KeyCounts::add(std::span<const KeyRef> keys, std::span<const std::uint32_t> counts) {
    // Fewer records than this are counted as this many, by a fair draw, or not at all. Most keys that do not recur then
    // cost no look-up.
    constexpr std::uint32_t step = 16;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        records_ += counts[index];
        if (counts[index] == 0 || (counts[index] < step && (random_() >> 8) % step >= counts[index]))
            continue;
        if (uses_.size() == mostKeys_)
            forgetRarerHalf();
        const KeyRef& key = keys[index];
        uses_.try_emplace(asText(key->curve().point()), KeyUse{key}).first->second.records +=
            std::max(counts[index], step);
    }
    constexpr std::uint64_t remembered = std::uint64_t{1} << 28;
    if (records_ <= remembered)
        return;
    records_ /= 2;
    for (auto& [point, use] : uses_)
        use.records /= 2;
}

void KeyCounts::forgetRarerHalf() {
    std::vector<std::pair<std::uint64_t, std::string_view>> ranked;
    ranked.reserve(uses_.size());
    for (const auto& [point, use] : uses_)
        ranked.emplace_back(use.records, point);
    const auto middle = ranked.begin() + std::ssize(ranked) / 2;
    std::ranges::nth_element(ranked, middle);
    std::for_each(ranked.begin(), middle, [&](const auto& rare) { uses_.erase(uses_.find(rare.second)); });
}

std::vector<KeyUse> KeyCounts::busyKeys() const {
    std::vector<KeyUse> busy;
    for (const auto& [point, use] : uses_)
        if (use.records >= leastTableRecords)
            busy.push_back(use);
    return busy;
}

} // namespace sigmill::opencl
