#include "crypto/curves/curve_test_key.h"
#include "engines/opencl/curves/table_plan.h"
#include "support/suite.h"

namespace sigmill::test {

class CurveTablePlanTest : public QObject {
    Q_OBJECT

    static constexpr opencl::CurveSizes p256 = opencl::CurveSizes::of(256);
    static constexpr std::uint64_t mebibyte = 1U << 20;

    const CurveTestKeyFamily signers_{Curve::P256, 1};
    std::vector<KeyRef> keys_;

    std::span<const KeyRef> keys(std::size_t count) {
        while (keys_.size() < count)
            keys_.push_back(signers_.key(keys_.size()).key());
        return std::span(keys_).first(count);
    }

    std::vector<opencl::KeyUse> uses(std::size_t count, std::uint64_t records) {
        std::vector<opencl::KeyUse> result;
        for (const KeyRef& key : keys(count))
            result.push_back({key, records});
        return result;
    }

private slots:
    void tablesOfAllCurvesKeepToTheBudgetUnderAHundredThousandKeys() {
        for (const std::uint64_t memory : {256 * mebibyte, 2048 * mebibyte, 81920 * mebibyte}) {
            const Device card{.kind = DeviceKind::Gpu, .memoryBytes = memory};
            QVERIFY(opencl::tableBudget(card) <= std::min(memory / 4, 4096 * mebibyte));
            for (const std::uint64_t each : {std::uint64_t{128}, std::uint64_t{1} << 30}) {
                for (const unsigned sizeClass : {255U, 256U, 384U}) {
                    const auto curve = opencl::CurveSizes::of(sizeClass);
                    const auto plan = opencl::planTables(
                        curve, 100'000 * each, std::vector(100'000, opencl::KeyUse{{}, each}), opencl::tableRoom(card));
                    QVERIFY(!plan.keys.empty());
                    QVERIFY(4 * plan.entries() * curve.entryBytes() <= opencl::tableBudget(card));
                    QCOMPARE(opencl::tableName(plan.entries(), 5) / 32, plan.entries());
                }
            }
        }
    }

    void aWindowWidensWithItsKeysRecords() {
        std::vector<unsigned> windows;
        for (std::uint64_t records = opencl::leastTableRecords; records < 10'000'000; records *= 2)
            windows.push_back(opencl::planTables(p256, records, uses(1, records), 1024 * mebibyte).keys.at(0).window);
        QVERIFY(std::ranges::is_sorted(windows));
        QCOMPARE(windows.front(), opencl::narrowestWindow);
        QCOMPARE(windows.back(), opencl::widestWindow);
    }

    void manyRareKeysLeaveRoomForABusyOne() {
        std::vector all(100'000, opencl::KeyUse{{}, 500});
        all[777] = {keys(1)[0], 50'000'000};
        const auto plan = opencl::planTables(p256, 100'000'000, all, 128 * mebibyte);
        QCOMPARE(plan.keys.front().key, keys(1)[0]);
        QVERIFY(plan.keys.front().window >= 14);
        QVERIFY(plan.keys.size() > 1000);
    }

    void tablesAreRebuiltOnlyWhereThatRepays() {
        const auto repays = [&](const opencl::TablePlan& present, const std::vector<opencl::KeyUse>& now) {
            const std::uint64_t records = now.size() * now.front().records;
            return opencl::repaysBuilding(opencl::planTables(p256, records, now, 4 * mebibyte), present, records, now);
        };
        auto even = uses(100, 10'000);
        const auto present = opencl::planTables(p256, 1'000'000, even, 4 * mebibyte);
        QVERIFY(present.keys.size() < even.size());
        QVERIFY(repays({p256}, even));
        QVERIFY(!repays(present, even));
        // The keys that were left out have edged ahead.
        for (opencl::KeyUse& use : even)
            use.records += std::ranges::count(present.keys, use.key, &opencl::KeyUse::key) == 0 ? 100U : 0U;
        QVERIFY(!repays(present, even));
        for (opencl::KeyUse& use : even)
            use.records *= use.records > 10'000 ? 10U : 1U;
        QVERIFY(repays(present, even));
    }

    void aKeyIsBusyOnlyIfItRecurs() {
        opencl::KeyCounts counts;
        const auto all = keys(2000);
        std::vector<std::uint32_t> records(all.size(), 1);
        counts.add(all, records);
        QVERIFY(counts.busyKeys().empty());
        // The same key from other objects, one record a call.
        for (int call = 0; call < 2000; ++call)
            counts.add(std::array{std::make_shared<const PublicKey>(*all[5])}, std::array{1U});
        QCOMPARE(counts.records(), 4000U);
        const auto busy = counts.busyKeys();
        QCOMPARE(busy.size(), 1U);
        QVERIFY(*busy[0].key == *all[5]);
        QVERIFY(busy[0].records > 1000 && busy[0].records < 3200);
    }

    void theCountsForgetRareKeysAndKeepBusyOnes() {
        opencl::KeyCounts counts(100);
        const auto all = keys(2000);
        std::vector<std::uint32_t> records(all.size(), 200);
        records[3] = 5000;
        counts.add(all, records);
        const auto busy = counts.busyKeys();
        QVERIFY(busy.size() <= 100);
        QCOMPARE(std::ranges::count(busy, all[3], &opencl::KeyUse::key), 1);
    }
};

SIGMILL_SUITE(CurveTablePlanTest);

} // namespace sigmill::test

#include "curve_table_plan_test.moc"
