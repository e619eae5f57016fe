#include "cli/desk.h"

namespace sigmill::test {

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void verifyGivesTheExpectedVerdicts_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("reading");
        for (const char* format : {"csv", "jsonl", "jwt", "pack"})
            for (const char* scheme : {"pkcs1", "pss"})
                QTest::addRow("%s %s", format, scheme) << QString("--format %1 --scheme %2").arg(format, scheme) << "";
        for (const char* format : {"csv", "jsonl", "jwt", "pack"})
            for (const char* curve : {"p256", "p384", "ed25519"})
                QTest::addRow("%s %s", format, curve) << QString("--format %1 --algorithm %2").arg(format, curve) << "";
        QTest::newRow("fdh") << QString("--scheme fdh") << "";
        QTest::newRow("raw") << QString("--scheme raw") << "--scheme raw";
        QTest::newRow("a key each") << QString("--key-count each --format pack") << "";
    }

    void verifyGivesTheExpectedVerdicts() {
        QFETCH(QString, options);
        QFETCH(QString, reading);
        if (!options.contains("--algorithm"))
            options += " --bits 1024";
        Desk desk;
        SIGMILL_RUN(made, desk, 0, "sigmill generate --out a/b --count 200 --invalid 0.1 " + options);
        SIGMILL_RUN(verified, desk, 1,
                    "sigmill verify --device openssl --json --out v.csv --keys a/b/keys.jwks a/b/sig* " + reading);
        QCOMPARE(tallyOf(verified.json()), "180 valid, 20 invalid; 20 mismatch");
        SIGMILL_RUN(compared, desk, 0, "tail -n +2 v.csv | cut -d, -f5 | cmp - a/b/expected.txt");
    }

    void repeatedRecordsKeepTheirOwnIds() {
        Desk desk;
        SIGMILL_RUN(counted, desk, 0, R"(sigmill generate --out . --bits 512 --count 20000 --distinct 30 >/dev/null
            for column in 1 5; do tail -n +2 signatures.csv | cut -d, -f$column | sort -u | wc -l; done)");
        QCOMPARE(counted.out, "20000\n30\n");
    }

    void wrongUsageNamesItsCause_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        for (const auto& [options, cause] : {std::pair{"--out a --count 0", "--count"},
                                             {"--out a --invalid 5%", "--invalid"},
                                             {"--out a --invalid nan", "--invalid"},
                                             {"--out a --bits 256", "--bits"},
                                             {"--out a --algorithm p256 --bits 2048", "only to --algorithm rsa"},
                                             {"--out a --scheme ecdsa", "pkcs1, pss, raw or fdh"},
                                             {"--out a --format jwt --scheme fdh", "pkcs1 or pss"},
                                             {"--out a --count 1000000000", "distinct"},
                                             {"--out /dev/null/a", "Cannot make the folder"},
                                             {"", "--out"}})
            QTest::addRow("generate %s", options) << options << cause;
    }

    void wrongUsageNamesItsCause() {
        QFETCH(QString, options);
        QFETCH(QString, cause);
        Desk desk;
        SIGMILL_RUN(refused, desk, 2, "sigmill generate " + options);
        QVERIFY2(refused.err.contains(cause), refused.account());
    }
};

SIGMILL_SUITE(GenerateTest);

} // namespace sigmill::test

#include "generate_test.moc"
