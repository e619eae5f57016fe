#include "cli/desk.h"

namespace sigmill::test {

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void verifyGivesTheExpectedVerdicts_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("reading");
        for (const char* format : {"csv", "jsonl", "jwt", "log", "x509", "pack"})
            for (const char* scheme : {"pkcs1", "pss"})
                QTest::addRow("%s %s", format, scheme) << QString("--format %1 --scheme %2").arg(format, scheme) << "";
        for (const char* format : {"csv", "jsonl", "jwt", "log", "x509", "zone", "ct-tile", "pack"})
            for (const char* curve : {"p256", "p384", "ed25519"})
                QTest::addRow("%s %s", format, curve) << QString("--format %1 --algorithm %2").arg(format, curve) << "";
        for (const char* format : {"csv", "jsonl", "jwt", "log", "x509", "zone", "ct-tile", "pack"})
            QTest::addRow("realistic %s", format) << QString("--realistic --format %1").arg(format) << "";
        QTest::newRow("a log as a log") << QString("--realistic --format log") << "--format log";
        QTest::newRow("an issuer each") << QString("--key-count each --format x509") << "";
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

    void realisticRecordsHaveTheDocumentedSizes_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<int>("bytes");
        QTest::newRow("jwt") << "jwt" << 950;
        QTest::newRow("log") << "log" << 1150;
        QTest::newRow("x509") << "x509" << 1790;
    }

    void realisticRecordsHaveTheDocumentedSizes() {
        QFETCH(QString, format);
        QFETCH(int, bytes);
        Desk desk;
        SIGMILL_RUN(made, desk, 0,
                    "sigmill generate --out . --realistic --count 500 --key-count 4 --format " + format +
                        " >/dev/null; wc -c < signatures.*");
        QVERIFY2(std::abs(made.out.toInt() / 500 - bytes) <= bytes / 100, made.account());
    }

    void openSslAgreesOnCertificates_data() {
        QTest::addColumn<QString>("options");
        for (const char* options : {"", "--realistic", "--scheme pss", "--algorithm p256",
                                    "--algorithm p384 --realistic", "--algorithm ed25519"})
            QTest::addRow("x509 %s", options) << options;
    }

    void openSslAgreesOnCertificates() {
        QFETCH(QString, options);
        Desk desk;
        SIGMILL_RUN(made, desk, 0,
                    "sigmill generate --out . --format x509 --count 8 --key-count 2 --invalid 0.3 " + options);
        SIGMILL_RUN(judged, desk, 0, R"(csplit -szf one signatures.pem '/BEGIN/' '{*}'
            for file in one0[2-7]; do
                openssl verify -no_check_time -CAfile keys.pem $file &>/dev/null && echo valid || echo invalid
            done | cmp - <(tail -n +3 expected.txt))");
    }

    void filesThatAreReadSideBySideGiveTheirRowsInOrder() {
        Desk desk;
        SIGMILL_RUN(made, desk, 0,
                    R"(sigmill generate --out . --format jwt --bits 512 --count 24000 --distinct 997 --invalid 0.1
            mkdir parts; split -n l/8 signatures.jwt parts/; gzip -1 parts/*)");
        const QString verify = "sigmill verify --device openssl --cross-check off --keys keys.jwks parts ";
        SIGMILL_RUN(alone, desk, 1, verify + "--threads 1 --out one.csv --report one.html");
        SIGMILL_RUN(together, desk, 1, verify + "--threads 8 --out many.csv --report many.html");
        SIGMILL_RUN(compared, desk, 0,
                    R"(cmp one.csv many.csv && tail -n +2 many.csv | cut -d, -f5 | cmp - expected.txt &&
            grep -q ad.gz one.html && cmp <(grep parts one.html) <(grep parts many.html))");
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
