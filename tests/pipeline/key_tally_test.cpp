#include "pipeline/key_tally.h"
#include "support/suite.h"

namespace sigmill::test {

class KeyTallyTest : public QObject {
    Q_OBJECT

    /// One key with every 50th record, and a new key with each of the others.
    static std::vector<KeyCounts> tallyOf(bool selfKeyed) {
        pipeline::KeyTally tally;
        for (unsigned first = 0; first < 100'000; first += 50) {
            Chunk chunk;
            for (std::uint32_t key = 0; key < 50; ++key)
                chunk.keyNames.push_back(chunk.keep(key == 0 ? "busy" : std::to_string(first + key)));
            tally.add(chunk, std::vector(50, pipeline::KeyUse{{1}, selfKeyed}));
        }
        return tally.busiest(SIZE_MAX);
    }

private slots:
    void everyLoadedKeyIsCounted() { QCOMPARE(tallyOf(false).size(), 98'001U); }

    void aFloodOfOwnKeysIsBoundedAndSparesTheBusyOne() {
        const std::vector<KeyCounts> keys = tallyOf(true);
        QVERIFY(keys.size() < 70'000);
        QCOMPARE(keys.front().key, "busy");
        QCOMPARE(keys.front().records(), 2000U);
    }
};

SIGMILL_SUITE(KeyTallyTest);

} // namespace sigmill::test

#include "key_tally_test.moc"
