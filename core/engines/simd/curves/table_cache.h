// Decides which keys get tables, of which window, and for how long.
//
// A key gets a wider window once its records so far would have paid for building it, so no input costs much more than
// twice what the best choice for it would have. Tables leave only when room is needed and they have long lain idle:
// under more keys than fit, those that came first keep theirs and the rest go without, and nothing is built in vain.
#pragma once

#include "engines/simd/curves/point_table.h"

#include <atomic>
#include <mutex>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace sigmill {

struct TableLevel {
    /// From how many records on.
    std::uint64_t records;
    unsigned window;
};

struct TablePolicy {
    /// For the keys of all curves together. Levels above the first may fill half of it.
    std::size_t budget = std::size_t{256} << 20;
    /// A table is idle once the engine has taken so many records since its last.
    std::uint64_t idleRecords = 1 << 20;
    std::vector<TableLevel> keyLevels{{128, 6}, {4096, 9}, {32768, 12}};
    /// The first must start at 0.
    std::vector<TableLevel> generatorLevels{{0, 6}, {2048, 9}, {16384, 12}, {1 << 20, 14}};
};

/// Every member may be called from many threads at once. It must outlive the tables that it hands out.
class TableCache {
public:
    /// A table's share of the budget, from before it is built until its last user lets go.
    struct Slot;
    using Table = std::shared_ptr<const PointTable>;

    /// One point's part in a call.
    struct Use {
        /// Names the point among those of all curves. Theirs differ in length.
        std::string_view name;
        std::size_t records = 0;
        bool generator = false;
        /// Null if there is none yet.
        Table table{};
        /// Unless it is 0, the caller is the one to build a table of this window, and to `publish` it. If the use is
        /// dropped instead, another caller will be asked.
        unsigned wanted = 0;
        std::shared_ptr<Slot> slot{};
    };

    explicit TableCache(TablePolicy policy) : policy_(std::move(policy)) {}

    /// Counts the records and fills in the rest.
    void lookUp(const LaneCurve& curve, std::span<Use> uses);
    /// Sets the use's table too.
    void publish(Use& use, std::unique_ptr<const PointTable> table);

    /// What the keys' tables take, with those that are being built.
    std::size_t bytesInUse() const { return bytesInUse_; }

private:
    struct Entry {
        std::uint64_t records = 0;
        std::uint64_t lastUse = 0;
        bool generator = false;
        Table table;
        std::weak_ptr<Slot> building;
    };
    struct Tally {
        std::uint32_t tag = 0;
        std::uint32_t records = 0;
    };
    struct NameHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    /// Counts for a key that has no entry, and returns at least how many records it has had.
    std::uint64_t tally(const Use& use);
    /// The widest window above `current` that the records have earned and that there is room for, or 0.
    unsigned earnedWindow(const LaneCurve& curve, bool generator, std::uint64_t records, unsigned current);
    bool makeRoom(std::size_t size, std::size_t limit);

    const TablePolicy policy_;
    std::atomic<std::size_t> bytesInUse_ = 0;
    std::mutex mutex_;
    /// The records so far.
    std::uint64_t clock_ = 0;
    std::uint64_t nextSweep_ = 0;
    std::vector<Tally> tallies_;
    std::unordered_map<std::string, Entry, NameHash, std::equal_to<>> entries_;
};

} // namespace sigmill
