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
            sigmill generate --out mixed --count 3000 --bits 1024 --key-count 3 --invalid 0.1)");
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
        const QJsonObject device = summary["devices"][0].toObject();
        QCOMPARE(device["records"].toInt(), 3000);
        QCOMPARE(summary["cross_checked"].toInt(), device["id"] == "openssl" ? 0 : 3000);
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
        QCOMPARE(report.count(">other-hash<"), 300);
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
        SIGMILL_RUN(run, desk_, 0, R"(TERM=xterm script -qec '(cat good/signatures.csv; until grep -qs "not valid" seen
            do sleep 0.1; tail -n +2 good/signatures.csv; done) | sigmill verify --keys good/keys.jwks -' /dev/null | tee seen)");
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

    void theManualsRecipeForShardsGivesTheWholeRun() {
        SIGMILL_NEEDS(desk_.shell("parallel --version").out.contains("GNU parallel"), "GNU parallel");
        const QString manual = desk_.shell("cat \"$project/docs/command-line.md\"").out;
        SIGMILL_NEEDS(!manual.isEmpty(), "The manual");
        const QString recipe = manual.section("## Shards", 1).section("```sh\n", 1).section("```", 0, 0);
        SIGMILL_RUN(run, desk_, 0, "cp -r mixed demo; export HOME=$PWD\n" + recipe);
        QCOMPARE(desk_.read("verdicts.csv"),
                 desk_.shell("sigmill verify --keys demo/keys.jwks demo/signatures.csv --out -").out);
        QCOMPARE(desk_.read("verdicts.csv").count('\n'), 3001);
        QCOMPARE(desk_.read("shard-1.csv").count('\n'), 751);
    }
};

SIGMILL_SUITE(VerifyCommandTest);

} // namespace sigmill::test

#include "verify_command_test.moc"
