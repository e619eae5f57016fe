#include "bench/measurement.h"
#include "bench/pool_input.h"
#include "probe/catalog.h"
#include "support/suite.h"

#include <set>

namespace sigmill {

class PoolTest : public QObject {
    Q_OBJECT

private slots:
    void openSslGivesTheExpectedVerdicts_data() {
        QTest::addColumn<Scheme>("scheme");
        QTest::addColumn<unsigned>("bits");
        QTest::addColumn<unsigned>("keyCount");
        for (const Scheme scheme : allSchemes)
            QTest::newRow(name(scheme).data()) << scheme << 1024U << 7U;
        QTest::newRow("one short key") << Scheme::Pkcs1 << 512U << 1U;
        QTest::newRow("a key each, of an odd size") << Scheme::Pss << 1031U << 1000U;
    }

    void openSslGivesTheExpectedVerdicts() {
        QFETCH(Scheme, scheme);
        QFETCH(unsigned, bits);
        QFETCH(unsigned, keyCount);
        const Pool pool({.size = 300, .bits = bits, .keyCount = keyCount, .scheme = scheme, .invalid = 0.1});
        Bytes accepted;
        Workload(pool, 0, pool.size()).verifyOn(*Catalog().open("openssl"), accepted, {});
        QCOMPARE(std::ranges::count(accepted, 1), 270);

        std::set<std::string_view> signatures;
        std::set<std::string_view> moduli;
        for (std::size_t record = 0; record < pool.size(); ++record) {
            const PublicKey& key = *pool.keys()[pool.keyOf(record)];
            QCOMPARE(key.bits(), bits);
            moduli.insert(asText(key.rsa().modulus()));
            signatures.insert(asText(pool.signature(record)));
        }
        QCOMPARE(signatures.size(), pool.size());
        QCOMPARE(moduli.size(), std::min<std::size_t>(keyCount, pool.size()));
    }

    void theSeedDecidesEverySignature() {
        const auto signatures = [](std::uint64_t seed) {
            const Pool pool({.size = 600, .bits = 768, .scheme = Scheme::Pss, .invalid = 0.5, .seed = seed});
            std::string all;
            for (std::size_t record = 0; record < pool.size(); ++record)
                all += asText(pool.signature(record));
            return all;
        };
        QVERIFY(signatures(5) == signatures(5));
        QVERIFY(signatures(5) != signatures(6));
    }

    void aBatchHoldsOnlyItsOwnKeys() {
        const Pool pool({.size = 50, .bits = 512, .keyCount = 50});
        Batch batch;
        QCOMPARE(pool.fill(batch, 98, 4), (std::vector<std::size_t>{48, 49, 0, 1}));
        QCOMPARE(batch.keys().size(), std::size_t{4});
    }

    void theInputRepeatsThePoolUnderNewIds() {
        const auto pool = std::make_shared<const Pool>(PoolSpec{.size = 10, .bits = 512, .keyCount = 4, .invalid = .2});
        const auto input = repeatPool(pool, 47);
        std::uint64_t number = 0;
        std::uint64_t sequence = 0;
        for (Chunk chunk; input->read(chunk, 3, {});) {
            QCOMPARE(chunk.sequence, sequence++);
            for (const Record& record : chunk.records) {
                const std::size_t index = number++ % 10;
                const Attempt& attempt = chunk.batch[record.firstAttempt];
                QCOMPARE(chunk.view(record.id), std::to_string(number));
                QCOMPARE(chunk.keyName(record), Pool::keyName(index % 4));
                QVERIFY(chunk.batch.key(attempt) == *pool->keys()[index % 4]);
                QVERIFY(std::ranges::equal(chunk.batch.signature(attempt), pool->signature(index)));
                QCOMPARE(record.evidence == noIndex, pool->valid(index));
            }
        }
        QCOMPARE(number, std::uint64_t{47});
    }

    void signingCanBeStopped() {
        std::stop_source stop;
        const auto stopAtOnce = [&stop](double) { stop.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Stopped, Pool({.size = 1'000'000}, stop.get_token(), stopAtOnce));
    }
};

SIGMILL_SUITE(PoolTest);

} // namespace sigmill

#include "pool_test.moc"
