#include "engines/simd/curves/table_cache.h"
#include "support/suite.h"

namespace sigmill::test {
namespace {

/// P-256's sizes, with tables that are never filled, so that their pages stay untouched.
constexpr LaneCurve hollowCurve{4, 256, 256, 8, 64, [](const LanePoint&, unsigned, std::uint64_t*, void*) {}, nullptr};

std::size_t hollowSize(unsigned window) {
    return Pages::footprint(PointTable::size(hollowCurve, window));
}

struct CacheUser {
    explicit CacheUser(TablePolicy policy) : cache(std::move(policy)) {}

    TableCache::Use lookUp(std::string_view name, std::size_t records, bool generator = false) {
        TableCache::Use use{name, records, generator};
        cache.lookUp(hollowCurve, {&use, 1});
        return use;
    }

    /// Builds what is asked for, and returns the window that the records get.
    unsigned verify(std::string_view name, std::size_t records, bool generator = false) {
        TableCache::Use use = lookUp(name, records, generator);
        if (use.wanted != 0) {
            cache.publish(use, std::make_unique<const PointTable>(hollowCurve, LanePoint{}, use.wanted, scratch));
            ++builds;
        }
        peak = std::max(peak, cache.bytesInUse());
        return use.table ? use.table->window() : 0;
    }

    TableCache cache;
    Pages scratch{64};
    std::size_t builds = 0;
    std::size_t peak = 0;
};

} // namespace

class TableCacheTest : public QObject {
    Q_OBJECT

private slots:
    void aWindowGrowsWithTheKeysRecords() {
        CacheUser user({.keyLevels = {{10, 4}, {100, 6}, {1000, 8}}});
        QCOMPARE(user.verify("a", 9), 0U);
        QCOMPARE(user.verify("b", 9), 0U);
        QCOMPARE(user.verify("a", 1), 4U);
        QCOMPARE(user.verify("a", 89), 4U);
        QCOMPARE(user.verify("a", 1), 6U);
        QCOMPARE(user.verify("b", 5000), 8U);
        QCOMPARE(user.builds, 3U);
        QCOMPARE(user.cache.bytesInUse(), hollowSize(6) + hollowSize(8));
    }

    void theGeneratorStartsSmallAndNeedsNoBudget() {
        CacheUser user({.budget = 0, .generatorLevels = {{0, 4}, {100, 8}}});
        QCOMPARE(user.verify("g", 1, true), 4U);
        QCOMPARE(user.verify("g", 99, true), 8U);
        QCOMPARE(user.verify("a", 1'000'000), 0U);
    }

    void oneCallerBuildsUnlessItGivesUp() {
        CacheUser user({.keyLevels = {{1, 4}}});
        {
            const TableCache::Use first = user.lookUp("a", 1);
            QCOMPARE(first.wanted, 4U);
            QCOMPARE(user.verify("a", 1), 0U);
        }
        QCOMPARE(user.cache.bytesInUse(), 0U);
        QCOMPARE(user.verify("a", 1), 4U);
    }

    void aReplacedTableCountsWhileItIsInUse() {
        CacheUser user({.keyLevels = {{1, 4}, {10, 6}}});
        user.verify("a", 1);
        const TableCache::Use held = user.lookUp("a", 1);
        QCOMPARE(user.verify("a", 10), 6U);
        QCOMPARE(user.cache.bytesInUse(), hollowSize(4) + hollowSize(6));
    }

    void keysThatTakeTurnsKeepTheBudgetAndAreNotRebuilt() {
        CacheUser user({.budget = 100 * hollowSize(6), .keyLevels = {{2, 6}}});
        for (int round = 0; round < 4; ++round)
            for (int key = 0; key < 100'000; ++key)
                user.verify(std::to_string(key), 1);
        QCOMPARE(user.peak, 100 * hollowSize(6));
        QCOMPARE(user.builds, 100U);
    }

    void onlyIdleTablesMakeRoom() {
        CacheUser user({.budget = 2 * hollowSize(4), .idleRecords = 1000, .keyLevels = {{10, 4}}});
        QCOMPARE(user.verify("idle", 10), 4U);
        QCOMPARE(user.verify("busy", 10), 4U);
        for (int round = 0; round < 9; ++round) {
            QCOMPARE(user.verify("late", 90), 0U);
            QCOMPARE(user.verify("busy", 10), 4U);
        }
        QCOMPARE(user.verify("late", 200), 4U);
        QCOMPARE(user.verify("busy", 1), 4U);
        QCOMPARE(user.verify("idle", 1), 0U);
        QCOMPARE(user.builds, 3U);
    }

    void wideTablesLeaveRoomForNarrowOnes() {
        CacheUser user({.budget = 2 * hollowSize(8), .keyLevels = {{1, 4}, {100, 8}}});
        QCOMPARE(user.verify("a", 100), 8U);
        QCOMPARE(user.verify("b", 100), 4U);
    }

    void oneCallBuildsInProportionToItsRecords() {
        CacheUser user({.keyLevels = {{1, 9}}});
        std::vector<std::string> names(100);
        std::vector<TableCache::Use> uses;
        for (std::string& name : names) {
            name = std::to_string(uses.size());
            uses.push_back({name, 1});
        }
        user.cache.lookUp(hollowCurve, uses);
        QVERIFY(uses.front().wanted != 0);
        QVERIFY(user.cache.bytesInUse() <= 4 * hollowSize(9));
    }
};

SIGMILL_SUITE(TableCacheTest);

} // namespace sigmill::test

#include "table_cache_test.moc"
