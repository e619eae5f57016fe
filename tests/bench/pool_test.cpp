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
        for (const Scheme scheme : rsaSchemes)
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

    void openSslGivesTheExpectedVerdictsOnCurves_data() {
        QTest::addColumn<KeyType>("keyType");
        QTest::addColumn<unsigned>("keyCount");
        for (const KeyType type : {KeyType::P256, KeyType::P384, KeyType::Ed25519})
            for (const unsigned keyCount : {1U, 7U, 300U})
                QTest::addRow("%s, %u keys", name(type).data(), keyCount) << type << keyCount;
    }

    void openSslGivesTheExpectedVerdictsOnCurves() {
        QFETCH(KeyType, keyType);
        QFETCH(unsigned, keyCount);
        const Pool pool({.size = 300, .keyCount = keyCount, .invalid = 0.1, .keyType = keyType});
        Bytes accepted;
        Workload(pool, 0, pool.size()).verifyOn(*Catalog().open("openssl"), accepted, {});
        QCOMPARE(std::ranges::count(accepted, 1), 270);

        std::set<std::string_view> signatures;
        std::set<std::string> keys;
        for (std::size_t record = 0; record < pool.size(); ++record) {
            keys.insert(pool.keys()[pool.keyOf(record)]->fingerprint());
            signatures.insert(asText(pool.signature(record)));
        }
        QCOMPARE(signatures.size(), pool.size());
        QCOMPARE(keys.size(), keyCount);
    }

    void aCurvesBadRecordsAreNearMissesOfEveryKind() {
        for (const KeyType type : {KeyType::P256, KeyType::Ed25519}) {
            const Pool pool({.size = 18, .keyCount = 1, .invalid = 1, .keyType = type});
            const PublicKey& key = *pool.keys().front();
            const auto verifier = familyRow(key.family()).openSslVerifier(key);
            const auto accepts = [&](const Bytes& bytes) {
                const ByteView signature = ByteView(bytes).first(key.signatureSize());
                const ByteView message = ByteView(bytes).subspan(signature.size());
                return key.isInRange(signature) &&
                       verifier->accepts(pool.algorithm(), signature,
                                         type == KeyType::Ed25519 ? message : digestOf(Hash::Sha256, message).view());
            };
            // 0 and 1 are the signature's halves, and 2 is the message.
            std::set<std::size_t> mended;
            for (std::size_t record = 0; record < pool.size() && mended.size() < 3; ++record) {
                const std::string both = std::string(asText(pool.signature(record))) + pool.message(record);
                std::size_t bit = 0;
                for (; bit < 8 * both.size(); ++bit) {
                    Bytes bytes(both.begin(), both.end());
                    bytes[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
                    if (accepts(bytes))
                        break;
                }
                QVERIFY(bit < 8 * both.size());
                mended.insert(bit / 256);
            }
            QCOMPARE(mended, (std::set<std::size_t>{0, 1, 2}));
        }
    }

    void theSeedDecidesEverySignature() {
        const auto signatures = [](KeyType type, std::uint64_t seed) {
            const Pool pool(
                {.size = 600, .bits = 768, .scheme = Scheme::Pss, .invalid = 0.5, .seed = seed, .keyType = type});
            std::string all;
            for (std::size_t record = 0; record < pool.size(); ++record)
                all += asText(pool.signature(record));
            return all;
        };
        for (const KeyType type : allKeyTypes) {
            QVERIFY(signatures(type, 5) == signatures(type, 5));
            QVERIFY(signatures(type, 5) != signatures(type, 6));
        }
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
