// Which keys get a table, and how wide. Nothing here touches a driver.
#pragma once

#include "crypto/public_key.h"
#include "engines/opencl/curves/layout.h"
#include "engines/opencl/runtime/memory_budget.h"

#include <random>
#include <unordered_map>

namespace sigmill::opencl {

/// One curve's share of `tableBudget`. There are three curves, and one of them may be building its next tables beside
/// its last.
inline std::uint64_t tableRoom(const Device& device) {
    return tableBudget(device) / 4;
}

/// A key with fewer records does not repay a table and its trial on the host.
inline constexpr std::uint64_t leastTableRecords = 128;

struct KeyUse {
    KeyRef key;
    std::uint64_t records = 0;
    /// 0 for no table.
    unsigned window = 0;
};

/// The generator's table, and the keys'.
struct TablePlan {
    CurveSizes curve;
    unsigned generatorWindow = narrowestWindow;
    /// The widest first.
    std::vector<KeyUse> keys{};

    /// With the canaries' key, which always has the narrowest table.
    std::size_t entries() const;
};

/// The tables that would have made `records` records cheapest, their building included, in at most `room` bytes. Any of
/// `uses` may get one.
TablePlan planTables(CurveSizes curve, std::uint64_t records, std::vector<KeyUse> uses, std::uint64_t room);

/// Whether `next` would have saved these records more than it costs to build, beside the tables of `present`.
bool repaysBuilding(const TablePlan& next, const TablePlan& present, std::uint64_t records,
                    std::span<const KeyUse> uses);

/// About how many records each of the busier keys has had, in bounded memory. Old records fade. Not thread-safe.
class KeyCounts {
public:
    explicit KeyCounts(std::size_t mostKeys = std::size_t{1} << 16) : mostKeys_(mostKeys) {}

    /// `counts` holds the records of each of `keys`.
    void add(std::span<const KeyRef> keys, std::span<const std::uint32_t> counts);

    std::uint64_t records() const { return records_; }
    /// The keys with `leastTableRecords` or more.
    std::vector<KeyUse> busyKeys() const;

private:
    void forgetRarerHalf();

    std::size_t mostKeys_;
    std::uint64_t records_ = 0;
    /// By the key's point.
    std::unordered_map<std::string_view, KeyUse> uses_;
    std::minstd_rand random_{std::random_device{}()};
};

} // namespace sigmill::opencl
