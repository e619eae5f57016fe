// Finding one's way through many records, live and in saved runs.
#include "charts/line_chart.h"
#include "gui/window/desk.h"
#include "output/saved_run.h"
#include "verify/verify_page.h"

#include <QLineEdit>

namespace sigmill::test {

class TriageTest : public QObject {
    Q_OBJECT

    static void saveRun(const Desk& desk, const QString& name, const QString& options = {}) {
        desk.shell("sigmill verify --device " + QString(quickEngine()) + " --keys keys.jwks signatures.csv --save " +
                   name + ' ' + options + " || test $? = 1");
    }

private Q_SLOTS:
    void oneTabHoldsAllFailuresAndTheExportFollowsIt() {
        const Desk desk;
        desk.tickOnly({quickEngine()});
        desk.drop(desk.writePool(mixedPool(), 200));
        desk.drop({desk.write("junk.csv", "key,message,signature\na,b,!\n")});
        desk.run();
        const auto invalid = static_cast<qsizetype>(invalidAmong(mixedPool(), 200));
        QVERIFY(desk.find<QPushButton>("showFailures").isChecked() && !desk.find("showSkipped").isVisible());
        const QByteArray rows = desk.exported("exportListed", "failures.csv");
        QVERIFY(rows.count(",invalid,") == invalid && rows.count(",error,") == 1 && !rows.contains(",valid,"));
        desk.click("showErrors");
        QCOMPARE(desk.column("records", 0), QStringList("Malformed"));
    }

    void tokensAreShownAndFoundByTheirSubjectAndIssuer() {
        Desk desk;
        desk.tickOnly({quickEngine()});
        std::string tokens;
        for (int user = 0; user < 8; ++user) {
            const QString claims =
                QStringLiteral(R"({"sub":"user%1","iss":"%2"})").arg(user).arg(user < 3 ? "north" : "south");
            tokens +=
                "eyJhbGciOiJSUzI1NiJ9." +
                claims.toUtf8().toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals).toStdString() +
                ".AAAA\n";
        }
        desk.drop({desk.write("tokens.jwt", tokens)});
        desk.run();
        desk.exported("exportRun", "tokens.sigrun");
        for (const bool reopened : {false, true}) {
            if (reopened)
                desk.drop({desk.path("tokens.sigrun")});
            desk.settle();
            desk.find<QLineEdit>("search").setText("NORTH");
            QCOMPARE(desk.column("records", 2), QStringList({"user0", "user1", "user2"}));
            desk.find<QLineEdit>("search").setText("user7");
            QCOMPARE(desk.column("records", 3), QStringList("south"));
            QVERIFY(!desk.find<QTableView>("records").isColumnHidden(2));
        }
    }

    void aSavedRunOfManyRecordsShowsBothChartsHoweverShortItWas() {
        SIGMILL_NEEDS_SIMD();
        const Desk desk;
        desk.window().resize(1440, 880);
        desk.writePool(mixedPool(), 100'000);
        saveRun(desk, "many.sigrun");
        desk.drop({desk.path("many.sigrun")});
        desk.settle();
        for (const char* name : {"throughput", "agreement"}) {
            const auto& chart = desk.find<gui::LineChart>(name);
            QVERIFY2(chart.isVisible() && !chart.lines().series.empty(), name);
            QVERIFY(std::ranges::max(chart.lines().series.front().points, {}, &QPointF::y).y() > 0);
        }
    }

    void remarksGroupTheirCountsAndLeaveALateDeviceOut() {
        const Desk desk;
        RunFacts run;
        run.summary.devices = {{.id = "opencl:0"}};
        run.summary.remarks = {Note("%1 was late.", "opencl:0"), Note("Lines of %1: %2.", "007", 21'000)};
        RunWriter(desk.path("late.sigrun")).commit(run, RecordList({.failures = 1, .valid = 1}));
        desk.drop({desk.path("late.sigrun")});
        desk.settle();
        QCOMPARE(desk.banner("conclusion").section("\n\n", 1, 1), "Lines of 007: 21,000.");
    }

    void aReopenedRunLendsItsFilesToTheOtherPagesAndItsKeysToNoOtherFile() {
        const Desk desk;
        desk.writePool(mixedPool(), 20);
        saveRun(desk, "far.sigrun");
        desk.drop({desk.path("far.sigrun")});
        desk.settle();
        const gui::Inputs& inputs = desk.window().verifyPage().inputs();
        SIGMILL_AWAIT(inputs.complete());
        QCOMPARE(inputs.request().keys.front().filename(), "keys.jwks");
        QVERIFY(desk.find("conclusion").isVisible());
        desk.drop({desk.path("signatures.csv")});
        QVERIFY(inputs.request().keys.empty());
    }

    void aSavedRunIsNoAnswerToFilesThatComeWithItOrAfterIt() {
        const Desk desk;
        desk.writePool(Pool({.size = 2, .bits = 1024, .keyCount = 1}), 2);
        saveRun(desk, "good.sigrun");
        const Paths forged = desk.writePool(mixedPool(), 200);
        desk.drop({forged.front(), desk.path("good.sigrun")});
        desk.settle();
        QVERIFY(!desk.isGreen());
        QCOMPARE(desk.column("signatureFiles", 0), QStringList({"signatures.csv", "good.sigrun"}));

        desk.window().open({desk.path("good.sigrun")});
        desk.drop(forged);
        desk.settle();
        QVERIFY(!desk.isGreen() && desk.find("signatureFiles").isVisible());
        desk.drop({desk.path("good.sigrun")});
        SIGMILL_AWAIT(desk.isGreen());
    }

    void aFileThatIsNewToAFolderIsNotShownAsAnotherFilesRecord() {
        const Desk desk;
        desk.writePool(mixedPool(), 1);
        desk.shell("mkdir in; printf 'key,message,signature\\nk,old,00ff\\n' >in/b.csv\n"
                   "sigmill verify --device openssl --keys keys.jwks in --save in.sigrun || test $? = 1\n"
                   "sed s/old/new/ in/b.csv >in/a.csv");
        desk.drop({desk.path("in.sigrun")});
        desk.awaitDetail("The files no longer give this record");
    }

    void sharesOpenAsOneRunThatIsWholeOnlyWithAllOfThem() {
        const Desk desk;
        const Paths files = desk.writePool(mixedPool(), 200);
        for (const char* share : {"1", "2", "3"})
            saveRun(desk, share + QString(".sigrun"), "--shard " + QString(share) + "/3");
        desk.tickOnly({quickEngine()});
        desk.drop(files);
        desk.run();
        const QString whole = desk.answer();
        const QStringList failures = desk.column("records", 1);

        desk.drop({desk.path("3.sigrun"), desk.path("1.sigrun"), desk.path("2.sigrun")});
        QCOMPARE(desk.column("records", 1), failures);
        QCOMPARE(desk.answer(), whole);
        QVERIFY(desk.text("status").endsWith("3 shares"));
        desk.selectRow("records", 3);
        desk.awaitDetail(QString::fromStdString(mixedPool().message(desk.column("records", 5)[3].toUInt() - 2)));

        desk.drop({desk.path("1.sigrun"), desk.path("2.sigrun")});
        desk.settle();
        QVERIFY2(desk.answer().startsWith("Incomplete"), qPrintable(desk.answer()));
    }
};

SIGMILL_SUITE(TriageTest);

} // namespace sigmill::test

#include "triage_test.moc"
