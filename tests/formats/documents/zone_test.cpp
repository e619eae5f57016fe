#include "base/encoding.h"
#include "formats/documents/workshop.h"
#include "formats/documents/zone_scripts.h"
#include "support/suite.h"

namespace sigmill::test {

class ZoneTest : public QObject {
    Q_OBJECT

    Workshop workshop_;

private slots:
    void initTestCase() { workshop_.run(zoneSamples); }

    void eachZoneGetsItsVerdicts_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("tally");
        for (const ZoneCase& test : zoneCases)
            QTest::newRow(test.name) << test.script << test.keys << test.tally;
    }
    void eachZoneGetsItsVerdicts() {
        QFETCH(QString, script);
        QFETCH(QString, keys);
        QFETCH(QString, tally);
        workshop_.write("input", workshop_.run(script));
        QCOMPARE(tallyOf(workshop_.verify("input", keys)), tally);
    }

    void aKeyWithTheSameTagHidesNoSignature() {
        // The tag sums 16-bit words, so it survives a swap of two.
        Bytes twin;
        QVERIFY(fromBase64(workshop_.run("awk '{printf $7}' real.zsk"), twin));
        std::swap_ranges(&twin[20], &twin[30], &twin[40]);
        workshop_.write("twin", "example. IN DNSKEY 256 3 8 " + toBase64(twin) + '\n');
        const auto keys = workshop_.load("twin real.zsk");
        QCOMPARE(keys->named(keys->name(keys->all()[0])).size(), 2U);
        workshop_.run("cat twin real.zone >input");
        QCOMPARE(tallyOf(workshop_.verify("input")), "mismatch 1, valid 10");
    }

    void aRecordNamesItsSetAndItsKey() {
        const streams::ReadRecord first = workshop_.verify("real.zone").records.at(0);
        QCOMPARE(first.id, "example. SOA");
        QCOMPARE(first.line, 2U);
        QVERIFY(exists(workshop_.path() / (first.key + ".key")));
        QVERIFY(first.selfKeyed);
        QVERIFY(!workshop_.verify("real.zone", "real.ksk").records.at(0).selfKeyed);
    }
};

SIGMILL_SUITE(ZoneTest);

} // namespace sigmill::test

#include "zone_test.moc"
