// `verify --save`, read back by Python's SQLite and by Sigmill.
#include "cli/desk.h"
#include "output/conclusion.h"
#include "output/saved_run.h"
#include "run/options.h"

namespace sigmill::test {

class SavedRunTest : public QObject {
    Q_OBJECT

    Desk desk_;
    const QString verify_ = "sigmill verify -q --device openssl --keys keys.jwks ";

    static QString sql(const QString& statement, const QString& file = "run.sigrun") {
        return "python3 -c \"import sqlite3, csv, sys; rows = sqlite3.connect('" + file + "').execute('" + statement +
               "'); csv.writer(sys.stdout, lineterminator='\\n').writerows(rows)\"";
    }

    QString refusal(const std::string& name) const {
        try {
            readRunFacts(desk_.path(name));
            return {};
        } catch (const Error& error) {
            return error.what();
        }
    }

private slots:
    void initTestCase() {
        SIGMILL_RUN(made, desk_, 0,
                    "sigmill generate --out . --count 60 --bits 1024 --key-count 2 --invalid 0.2 && "
                    "printf 'id,key,message,signature\\nx,absent,hello,00ff\\ny,,hello,!\\n' > odd.csv");
    }

    void theFailuresAreTheRowsOfOut() {
        SIGMILL_RUN(run, desk_, 1,
                    verify_ + "--explain signatures.csv odd.csv --save run.sigrun --out rows.csv --only invalid,error");
        const QString rows = desk_.read("rows.csv").section('\n', 1);
        QVERIFY(rows.contains(",unknown-key,") && rows.contains(",invalid,"));
        QCOMPARE(desk_.shell(sql("SELECT * FROM failures")).out, rows);
        QCOMPARE(desk_.shell(sql("PRAGMA user_version")).out, "3\n");
        QCOMPARE(desk_.shell(sql("SELECT sha256 FROM inputs")).out,
                 desk_.shell("sha256sum signatures.csv odd.csv keys.jwks | cut -c1-64").out);
    }

    void whatIsSavedComesBack() {
        SIGMILL_RUN(run, desk_, 1,
                    verify_ + "signatures.csv odd.csv --save run.sigrun --json --hash sha256 --strict --at 2026-01-31 "
                              "--algorithms rsa,eddsa --column id=id");
        const RunFacts facts = readRunFacts(desk_.path("run.sigrun"));
        QCOMPARE(QString::fromStdString(summaryJson(facts.summary, conclude(facts.summary, facts.options))), run.out);
        QCOMPARE(optionsText(optionsOf({.reading = readingOf(facts.options)})),
                 "--strict --hash sha256 --column id=id --algorithms rsa,eddsa --at 2026-01-31T00:00:00Z");
        QCOMPARE(facts.keys.size(), 2U);
        QVERIFY(!facts.samples.empty() && facts.samples.back().rates.front() > 0);

        RecordList records;
        readRunRecords(desk_.path("run.sigrun"), records);
        QCOMPARE(records.size(), 62U);
        QCOMPARE(records[60].position, 60U);
        QCOMPARE(records.row(60).key, "absent");
        QCOMPARE(records.row(60).detail.values, std::vector<std::string>{"absent"});
        QCOMPARE(records.text(records[0].algorithm), "rsa-pkcs1-sha256");
    }

    void noTokenIsSaved() {
        SIGMILL_RUN(run, desk_, 0, R"sh(set -e
            sigmill generate --out tokens --count 3 --bits 1024 --key-count 1 --format jwt --invalid 0.5
            file=$(ls tokens/signatures.*); token=$(head -1 $file)
            printf 'id,key,token\n%s,%s,%s\n' $token $token $token > named.csv
            sigmill verify -q --device openssl --keys tokens/keys.jwks $file named.csv --save run.sigrun || test $? = 1
            cut -d. -f3 $file | cut -c1-20 | grep -caFf - run.sigrun || true)sh");
        QVERIFY2(run.out.endsWith("\n0\n") || run.out == "0\n", run.account());
        QVERIFY(desk_.shell(sql("SELECT detail FROM failures")).out.contains("is named [token]"));
    }

    void aBadPlaceIsRefusedBeforeTheRun() {
        for (const char* place : {"signatures.csv", "-", "/dev/null", "absent/run.sigrun", "a --out a"}) {
            SIGMILL_RUN(run, desk_, 2, verify_ + "signatures.csv --json --save " + place);
            QVERIFY2(run.out.isEmpty() && !run.err.isEmpty(), run.account());
        }
    }

    void otherFilesAreRefusedByName() {
        desk_.shell(verify_ +
                    "signatures.csv --save new.sigrun; head -c 9000 new.sigrun > cut.sigrun; : > empty.sigrun;" +
                    sql("PRAGMA user_version = 4", "new.sigrun"));
        QVERIFY(refusal("new.sigrun").contains("newer Sigmill"));
        for (const char* name : {"cut.sigrun", "empty.sigrun", "signatures.csv", "absent.sigrun"})
            QVERIFY2(refusal(name).contains(name), name);
    }

    void anotherSchemaOrAHugeTextIsRefused() {
        SIGMILL_RUN(run, desk_, 1, verify_ + "signatures.csv --save ours.sigrun");
        QCOMPARE(refusal("ours.sigrun"), "");
        for (const char* change :
             {"ALTER TABLE notes ADD COLUMN huge AS (zeroblob(1000000))", "CREATE VIEW more AS SELECT 1",
              "CREATE INDEX by_reason ON failures (reason)", "DROP TABLE sentences", "PRAGMA user_version = 1",
              "UPDATE run SET host = zeroblob(2000000)"}) {
            SIGMILL_RUN(changed, desk_, 0,
                        QString("cp ours.sigrun odd.sigrun; python3 -c 'import sqlite3; "
                                "sqlite3.connect(\"odd.sigrun\").executescript(\"%1\")'")
                            .arg(change));
            QVERIFY2(refusal("odd.sigrun").contains("odd.sigrun"), change);
        }
    }

    void onlyTheOwnerCanReadARunOrItsDraft() {
        SIGMILL_RUN(run, desk_, 0, "umask 0; touch open.sigrun; " + verify_ + R"(- --save open.sigrun < <(
            timeout 60 sh -c 'until stat -c %a .sigmill-*.part > draft; do sleep 0.05; done'; cat signatures.csv)
            cat draft; stat -c %a open.sigrun)");
        QCOMPARE(run.out, "600\n600\n");
    }

    void aFileThatIsDatedZeroIsAFileLikeAnyOther() {
        SIGMILL_RUN(run, desk_, 1,
                    "mkdir old new; cp signatures.csv old; cp signatures.csv new; touch -d @0 old/*;" + verify_ +
                        "old --shard 1/2 --save 1.sigrun;" + verify_ +
                        "new --shard 2/2 --save 2.sigrun; sigmill merge [12].sigrun");
        requireUnchanged(readRunFacts(desk_.path("1.sigrun")), {});
    }

    void theCountOfExcludedFilesIsKept() {
        RunFacts run;
        run.summary.passedOver = {.files = 1, .lines = 2, .excluded = 3};
        RunWriter(desk_.path("excluded.sigrun")).commit(run, RecordList());
        QCOMPARE(readRunOutline(desk_.path("excluded.sigrun")).summary.passedOver.excluded, 3U);
    }
};

SIGMILL_SUITE(SavedRunTest);

} // namespace sigmill::test

#include "saved_run_test.moc"
