#include "probe/check/variant_blocklist.h"

#include "support/suite.h"
#include "system/folders.h"

namespace sigmill::test {

class VariantBlocklistTest : public QObject {
    Q_OBJECT

    static Device deviceUnder(const std::string& driver) { return {.name = "card", .driver = driver}; }

    /// Whether the variant is barred after a check with these results.
    static bool barredAfter(const TemporaryFolder& cache, std::uint64_t seed, const std::vector<CheckStatus>& results,
                            const std::string& driver = "1.0") {
        VariantBlocklist blocklist(cache.path(), deviceUnder(driver), seed);
        for (const CheckStatus status : results) {
            CheckResult result{.status = status};
            if (status == CheckStatus::Failed)
                result.reproducer["reproduce.cl"] = "";
            blocklist.record(result, {"variant"});
        }
        return !blocklist.settle().empty();
    }

    using enum CheckStatus;

private slots:
    void aBarIsLiftedOnlyByAWholePassUnderTheSeedThatFailed() {
        const TemporaryFolder cache;
        QVERIFY(barredAfter(cache, 7, {Passed, Failed, Passed}));
        QVERIFY(barredAfter(cache, 8, {Passed, Passed, Passed}));
        QVERIFY(barredAfter(cache, 7, {Passed, Skipped, Passed}));
        QVERIFY(!barredAfter(cache, 7, {Passed, Passed, Passed}));
    }

    void anotherDriverVersionStartsAfresh() {
        const TemporaryFolder cache;
        QVERIFY(barredAfter(cache, 1, {Failed}));
        QVERIFY(!barredAfter(cache, 1, {Skipped}, "1.1"));
    }

    void anyWholePassLiftsABarFromARun() {
        const TemporaryFolder cache;
        DeviceCache(cache.path(), deviceUnder("1.0")).bar("variant", Note("It hung."));
        QVERIFY(barredAfter(cache, 5, {Skipped}));
        QVERIFY(!barredAfter(cache, 5, {Passed}));
    }
};

SIGMILL_SUITE(VariantBlocklistTest);

} // namespace sigmill::test

#include "variant_blocklist_test.moc"
