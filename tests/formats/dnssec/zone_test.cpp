#include "base/encoding.h"
#include "formats/dnssec/zone_scripts.h"
#include "input/tool_folder.h"
#include "support/suite.h"

namespace sigmill::test {

class ZoneTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;

private slots:
    void initTestCase() { folder_.run(zoneSamples); }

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
        folder_.write("input", folder_.run(script));
        QCOMPARE(tallyOf(folder_.verify("input", keys)), tally);
    }

    void aKeyWithTheSameTagHidesNoSignature() {
        // The tag sums 16-bit words, so it survives a swap of two.
        Bytes twin;
        QVERIFY(fromBase64(folder_.run("awk '{printf $7}' real.zsk"), twin));
        std::swap_ranges(&twin[20], &twin[30], &twin[40]);
        folder_.write("twin", "example. IN DNSKEY 256 3 8 " + toBase64(twin) + '\n');
        const auto keys = folder_.load("twin real.zsk");
        QCOMPARE(keys->named(keys->name(keys->all()[0])).size(), 2U);
        folder_.run("cat twin real.zone >input");
        QCOMPARE(tallyOf(folder_.verify("input")), "mismatch 1, valid 10");
    }

    void aRecordNamesItsSetAndItsKey() {
        const streams::ReadRecord first = folder_.verify("real.zone").records.at(0);
        QCOMPARE(first.id, "example. SOA");
        QCOMPARE(first.line, 2U);
        QVERIFY(exists(folder_.path() / (first.key + ".key")));
        QVERIFY(first.selfKeyed);
        QVERIFY(!folder_.verify("real.zone", "real.ksk").records.at(0).selfKeyed);
    }
};

SIGMILL_SUITE(ZoneTest);

} // namespace sigmill::test

#include "zone_test.moc"
