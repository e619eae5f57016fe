#include "cli/desk.h"

namespace sigmill::test {

class VerifyCommandTest : public QObject {
    Q_OBJECT

    Desk desk_;
    int invalid_ = 0;

private slots:
    void initTestCase() {
        SIGMILL_RUN(made, desk_, 0, R"(set -e
            sigmill generate --out good --count 300 --bits 1024 --key-count 3
            sigmill generate --out mixed --count 3000 --bits 1024 --key-count 3 --invalid 0.1
            sigmill generate --out curves/rsa --count 2 --bits 1024 --key-count 1; sed -i s/test-key/rsa-key/ curves/rsa/*
            sigmill generate --out curves/p256 --count 3 --algorithm p256 --key-count 1 --format jwt --seed 2)");
        invalid_ = static_cast<int>(desk_.read("mixed/expected.txt").count("invalid"));
        QVERIFY(invalid_ > 100);
    }

    void theRowsAreTheExpectedVerdictsInOrder() {
        SIGMILL_RUN(run, desk_, 1, "sigmill verify --keys mixed/keys.jwks mixed/signatures.csv --out rows.csv");
        QVERIFY(desk_.read("rows.csv").startsWith("source,line,id,key,verdict,reason,detail\nmixed/signatures.csv,2,"));
        QCOMPARE(desk_.shell("tail -n +2 rows.csv | cut -d, -f5").out, desk_.read("mixed/expected.txt"));
        QVERIFY(run.out.startsWith("Checked 3,000 records") && run.err.isEmpty());
        QCOMPARE(run.out.count("Warning: keys under 2048 bits"), 1);
        QVERIFY(run.out.contains(QString("and %1 more").arg(invalid_ - 10)));
    }

    void theJsonSummaryHasEveryField() {
        SIGMILL_RUN(run, desk_, 1, "sigmill verify --json --keys mixed/keys.jwks - < mixed/signatures.csv");
        const QJsonObject summary = run.json();
        QCOMPARE(tallyOf(summary), QString("%1 valid, %2 invalid; %2 mismatch").arg(3000 - invalid_).arg(invalid_));
        for (const char* zero : {"error", "skipped", "self_keyed", "disagreements"})
            QCOMPARE(summary[zero].toInt(-1), 0);
        QCOMPARE(qRound(summary["seconds"].toDouble() * summary["per_second"].toDouble()), 3000);
        QCOMPARE(summary["by_key"].toObject().size(), 3);
        // On Arm, OpenSSL takes over from simd wherever a timing finds it quicker.
        std::map<QString, int> decided;
        for (const auto& device : summary["devices"].toArray())
            decided[device.toObject()["id"].toString()] = device.toObject()["records"].toInt();
        QCOMPARE(decided["simd"] + decided["openssl"], 3000);
        QCOMPARE(summary["cross_checked"].toInt(), decided["simd"]);
    }

    void rowsOnStandardOutputSendTheSummaryToStandardError() {
        SIGMILL_RUN(run, desk_, 1,
                    "sigmill verify --keys mixed/keys.jwks mixed/signatures.csv --out - --only invalid,error --json");
        QCOMPARE(run.out.count('\n'), invalid_ + 1);
        QVERIFY(!run.out.contains(",valid,") && run.err.startsWith("{\"records\":3000,"));
    }

    void explainRefinesTheReasonsInEveryOutput() {
        SIGMILL_RUN(run, desk_, 1,
                    "sigmill verify --keys good/keys.jwks good/signatures.csv --hash SHA-512 --explain "
                    "--out rows.jsonl --report report.html");
        QVERIFY(run.out.contains("300 other-hash") && run.out.contains("--hash sha256"));
        QCOMPARE(desk_.read("rows.jsonl").count(R"("verdict":"invalid","reason":"other-hash")"), 300);
        const QString report = desk_.read("report.html");
        QVERIFY(report.contains("300 records: invalid, other-hash"));
        QCOMPARE(report.count("--hash sha256"), 300);
        QVERIFY(report.contains(desk_.shell("sha256sum good/signatures.csv").out.left(64)) && report.contains("<svg"));
    }

    void wrongUsageIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("cause");
        for (const auto& [words, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"--hash md5", "sha3-512"},
                 {"--scheme oaep", "pkcs1, pss"},
                 {"--salt -1", "--salt"},
                 {"--cross-check some", "auto, all or off"},
                 {"--shard 0/4", "K from 1"},
                 {"--shard 5/4", "K from 1"},
                 {"--only invalid", "--out"},
                 {"--only bad --out -", "skipped"},
                 {"--fields bits", "--out"},
                 {"--fields size --out -", "not_after"},
                 {"--out-format tsv --out -", "csv or jsonl"},
                 {"--column body=message", "signature"},
                 {"--algorithms dsa", "rsa, ecdsa or eddsa"},
                 {"--algorithms rsa --scheme ecdsa", "--algorithms"},
                 {"--origin a..b", "a..b"},
                 {"--hash PS256 --scheme pkcs1", "means the scheme pss"},
                 {"--threads 0", "from 1"},
                 {"--device gpu", "sigmill devices"},
                 {"--device openssl --variant fp64", "no variants"},
                 {"--format xlsx", "jsonl"},
                 {"--keys ''", "a path"},
                 {"--keys nowhere", "nowhere"},
                 {"nothing.csv", "nothing.csv"},
                 {"- -", "only once"},
                 {"--out a --report ./a", "same file"},
                 {"--out no/folder.csv", "no/folder.csv"},
                 {"--frobnicate", "--help"}})
            QTest::newRow(words) << cause;
    }
    void wrongUsageIsRefusedWithItsCause() {
        QFETCH(QString, cause);
        SIGMILL_RUN(run, desk_, 2,
                    QString("sigmill verify --keys good/keys.jwks good/signatures.csv ") + QTest::currentDataTag());
        QVERIFY2(run.out.isEmpty() && run.err.contains(cause) && run.err.count('\n') == 1, run.account());
    }

    void aSecretGivenAsAnArgumentIsNotEchoed_data() {
        QTest::addColumn<QString>("cause");
        for (const char* words : {"verify $token", "$token", "verify --hash=$token -", "pack --keys $token --out p -",
                                  "verify \"Bearer $token\"", "help $token"})
            QTest::newRow(words) << "is a token";
        QTest::newRow("verify --keys \"-----BEGIN PRIVATE KEY-----\nc2VjcmV0\" -") << "text of a key";
    }
    void aSecretGivenAsAnArgumentIsNotEchoed() {
        QFETCH(QString, cause);
        SIGMILL_RUN(run, desk_, 2,
                    QString("token=eyJhbGciOiJSUzI1NiJ9.e30.c2VjcmV0; sigmill ") + QTest::currentDataTag());
        QVERIFY2(run.err.contains(cause) && !(run.out + run.err).contains("c2VjcmV0"), run.account());
    }

    void theHashMayBeGivenAsASignatureAlgorithm() {
        const QString verify = "sigmill verify --keys curves/rsa/keys.jwks curves/rsa/signatures.csv --json --hash ";
        QCOMPARE(tallyOf(desk_.shell(verify + "SHA256withRSA").json()), "2 valid");
        QCOMPARE(tallyOf(desk_.shell(verify + "PS256").json()), "2 invalid; 2 key-restriction");
    }

    void helpIsACommandToo() {
        SIGMILL_RUN(same, desk_, 0,
                    "diff <(sigmill help) <(sigmill --help) && diff <(sigmill help pack) <(sigmill pack --help)");
        SIGMILL_RUN(unknown, desk_, 2, "sigmill help verfy");
    }

    void quietLeavesOnlyTheStatus() {
        SIGMILL_RUN(run, desk_, 1, "sigmill verify -q --threads 1 --keys mixed/keys.jwks mixed/signatures.csv");
        QCOMPARE(run.out + run.err, "");
    }

    void ownColumnsWorkInVerifyAndPack() {
        SIGMILL_RUN(run, desk_, 0, R"(set -e; sed '1s/signature/seal/' good/signatures.csv > own.csv
            sigmill pack --keys good/keys.jwks --column signature=seal --out own.sigpack own.csv >&2
            sigmill verify --keys good/keys.jwks --column signature=seal --json own.csv own.sigpack)");
        QCOMPARE(tallyOf(run.json()), "600 valid");
    }

    void whatIsPassedOverIsCountedAndFailsAStrictRun() {
        const QString verify = "sigmill verify --keys good/keys.jwks export ";
        SIGMILL_RUN(
            run, desk_, 1,
            "mkdir export; echo hello > export/README; (echo Payments; cat good/signatures.csv) > export/a.csv;" +
                verify);
        QVERIFY2(run.out.contains("1 file and 1 line were passed over."), run.account());
        SIGMILL_RUN(excluded, desk_, 0, verify + "--exclude README");
        QVERIFY2(excluded.out.contains("1 file was excluded.") && excluded.out.endsWith("made by your keys.\n"),
                 excluded.account());
        SIGMILL_RUN(strict, desk_, 2, verify + "--strict --json");
        QCOMPARE(strict.json().value("passed_over").toObject(), (QJsonObject{{"files", 1}, {"lines", 1}}));
    }

    void aCauseComesBeforeTheErrorsThatFollowFromIt() {
        SIGMILL_RUN(run, desk_, 2, R"((head -30 mixed/signatures.csv | sed '2,$s/,/,absent-/'; echo broken) > lost.csv
            head -c 99 /dev/zero > zeros; sigmill verify --keys mixed/keys.jwks lost.csv zeros 2>&1)");
        QVERIFY2(run.out.startsWith("sigmill: ") && run.out.contains("\n\nlost.csv:31") &&
                     run.out.contains("29 unknown-key"),
                 run.account());
    }

    void algorithmsCanBeLeftOut_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("tally");
        QTest::addColumn<QString>("skipped");
        QTest::newRow("--keys curves/rsa --keys curves/p256") << 0 << "5 valid"
                                                              << "";
        QTest::newRow("--keys curves/rsa") << 1 << "2 valid, 3 error; 3 unknown-key"
                                           << "";
        QTest::newRow("--keys curves/rsa --ignore-skipped") << 1 << "2 valid, 3 error; 3 unknown-key"
                                                            << "";
        QTest::newRow("--keys curves/p256 --ignore-skipped") << 1 << "3 valid, 2 error; 2 unknown-key"
                                                             << "";
        QTest::newRow("--keys curves --algorithms rsa") << 1 << "2 valid, 3 skipped; 3 not-rsa"
                                                        << "3 E";
        QTest::newRow("--keys curves --algorithms ecdsa,eddsa") << 1 << "3 valid, 2 skipped; 2 not-rsa"
                                                                << "2 R";
    }
    void algorithmsCanBeLeftOut() {
        QFETCH(int, status);
        QFETCH(QString, tally);
        QFETCH(QString, skipped);
        const QString verify = QString("sigmill verify curves/*/signatures.* ") + QTest::currentDataTag();
        SIGMILL_RUN(run, desk_, status, verify + " --json");
        QCOMPARE(tallyOf(run.json()), tally);
        QCOMPARE(run.json().value("skipped_algorithms").toObject().isEmpty(), skipped.isEmpty());
        QCOMPARE(desk_.shell(verify).out.contains("Skipped, by algorithm: " + skipped), !skipped.isEmpty());
    }

    void anInputWithoutRecordsIsNoSuccess() {
        SIGMILL_RUN(run, desk_, 2, "head -1 good/signatures.csv | sigmill verify --keys good/keys.jwks -");
        QVERIFY(run.err.contains("no records"));
    }

    void everythingWorksWithoutAnOpenClDriver() {
        const QString verify = "mkdir -p none; OCL_ICD_VENDORS=$PWD/none/ XDG_CACHE_HOME=$PWD/none-cache "
                               "sigmill verify --keys good/keys.jwks good/signatures.csv --device ";
        SIGMILL_RUN(shared, desk_, 0, verify + "all");
        SIGMILL_RUN(named, desk_, 2, verify + "opencl:0");
        QVERIFY(named.err.contains("OpenCL"));
    }

    void aTerminalGetsAProgressBar() {
        SIGMILL_RUN(run, desk_, 0, R"(TERM=xterm script -qec '(cat good/signatures.csv; for _ in $(seq 600)
            do grep -qs "not valid" seen && break; sleep 0.1; tail -n +2 good/signatures.csv; done) | sigmill verify --keys good/keys.jwks -' /dev/null | tee seen)");
        QVERIFY2(run.out.contains("\r\x1b[KChecked "), run.account());
    }

    void aPackGivesTheVerdictsOfItsInput() {
        SIGMILL_RUN(packed, desk_, 0, R"((cat mixed/signatures.csv; echo broken) > more.csv
            sigmill pack --keys mixed/keys.jwks --out all.sigpack more.csv)");
        QVERIFY(packed.out.contains("3,001 records") && packed.out.contains("1 malformed"));
        const QString rows = "sigmill verify --keys mixed/keys.jwks --out - %1 | cut -d, -f3-6";
        QCOMPARE(desk_.shell(rows.arg("all.sigpack")).out, desk_.shell(rows.arg("more.csv")).out);
        SIGMILL_RUN(alone, desk_, 1, "sigmill verify --json all.sigpack");
        QCOMPARE(alone.json()["self_keyed"].toInt(), 3000);
    }

    void partOfAnInputMakesNoPack() {
        SIGMILL_RUN(run, desk_, 2, R"(gzip < mixed/signatures.csv | head -c 200000 > cut.csv.gz
            sigmill pack --keys mixed/keys.jwks --out cut.sigpack cut.csv.gz)");
        QVERIFY(run.err.contains("cut.csv.gz") && !exists(desk_.path("cut.sigpack")));
    }
};

SIGMILL_SUITE(VerifyCommandTest);

} // namespace sigmill::test

#include "verify_command_test.moc"
