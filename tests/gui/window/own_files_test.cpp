// Checking one's own files: the answer, the triage, the remedies and the history, through the real widgets.
#include "base/encoding.h"
#include "bench/pool_files.h"
#include "gui/window/desk.h"
#include "gui/window/odd_device.h"
#include "verify/verify_page.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QProcess>

namespace sigmill::test {

class OwnFilesTest : public QObject {
    Q_OBJECT

    static const Pool& goodPool() {
        static const Pool pool({.size = 20, .bits = 1024, .keyCount = 2});
        return pool;
    }

    static void verify(const Desk& desk, const Paths& files) {
        desk.tickOnly({quickEngine()});
        desk.drop(files);
        desk.run();
    }

    static QString keyName(std::size_t key) { return QString::fromStdString(Pool::keyName(key)); }

    static QString madeByBothKeys() {
        return "All 20 signatures were made by your keys: " + keyName(0) + ", " + keyName(1) + '.';
    }

    static void awaitAnswer(const Desk& desk, const QString& expected) {
        SIGMILL_AWAIT_EQUAL(desk.answer(), expected);
        desk.waitForEnd();
    }

    static void clickHeading(const Desk& desk, int column) {
        const QHeaderView* header = desk.find<QTableView>("records").horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(column) + 20, 8});
    }

    static void reopenLatest(Desk& desk) {
        desk.reopen();
        desk.click("pastRunsButton");
        waitUntil([&] { return desk.find("openRun").isEnabled(); });
        desk.click("openRun");
        desk.settle();
    }

    static void commandLine(const QStringList& arguments, const Desk& desk) {
        QProcess process;
        process.setWorkingDirectory(gui::fromPath(desk.path("")));
        process.start(gui::fromPath(sigmillProgram()), arguments);
        QVERIFY2(process.waitForFinished(patience) && process.exitCode() <= 1, process.readAllStandardError());
    }

    /// Six records: two under each of two missing keys, one more under the first, and one that is malformed.
    static std::filesystem::path oddTable(const Desk& desk) {
        return desk.write("odd.csv", "id,key,message,signature\n10,north,a,00ff\n9,south,b,00ff\n100,north,c,00ff\n"
                                     "x,south,d,00ff\n7,north,e,00ff\nbroken,north,the text,!!\n");
    }

private Q_SLOTS:
    void missingKeysAreNamedAndAddedWithAButton() {
        const Desk desk;
        const Paths files = desk.writePool(goodPool(), 20);
        desk.tickOnly({quickEngine()});
        desk.drop({files.front()});
        QVERIFY(desk.find("supplyKeys").isVisible() && !desk.banner("problems").contains("--keys"));
        desk.run();
        QCOMPARE(desk.answer(), "None is valid: 20 name keys that you have not loaded.");
        QCOMPARE(desk.column("records", 4).front().toStdString(), Pool::keyName(0));
        QVERIFY(!desk.find("throughput").isVisible());
        QTest::mouseClick(desk.find("conclusion").findChild<QWidget*>("supplyKeys"), Qt::LeftButton);
        desk.answerDialog(files.back());
        awaitAnswer(desk, madeByBothKeys());
        desk.click("showCharts");
        QVERIFY(desk.find("throughput").isVisible());
    }

    void whatGivesSomethingUpIsAButtonThatSaysSo() {
        const Desk desk;
        commandLine(
            {"generate", "--out", "made", "--format", "x509", "--count", "3", "--key-count", "1", "--bits", "1024"},
            desk);
        remove(desk.path("made/keys.pem"));
        remove(desk.path("made/keys.jwks"));
        rename(desk.path("made/expected.txt"), desk.path("made/notes [1].txt"));
        verify(desk, {desk.path("made")});
        const auto costs = [&](const char* button) { return desk.find(button).accessibleDescription(); };
        QVERIFY(desk.answer().contains("1 is not signed") && costs("useExclude").contains("unchecked"));
        desk.click("useExclude");
        const QString keyless = "3 signatures fit keys from the input itself, which do not show who signed.";
        QTRY_VERIFY2_WITH_TIMEOUT(desk.answer().endsWith(keyless.mid(1)), qPrintable(desk.answer()), patience);
        desk.waitForEnd();
        QVERIFY(costs("useInputKeys").contains("Anyone"));
        desk.click("useInputKeys");
        SIGMILL_AWAIT(desk.banner("conclusion").contains("--keys-from-input"));
        desk.waitForEnd();
        desk.click("back");
        desk.choose("crossCheck", "Off");
        desk.click("moreOptions");
        desk.choose("threads", "4");
        QTest::keyClicks(&desk.find("at"), "no date");
        desk.click("clear");
        desk.drop({desk.path("made")});
        desk.run();
        QVERIFY2(desk.banner("conclusion").contains(QStringLiteral("\n--device %1 --explain\n").arg(quickEngine())),
                 qPrintable(desk.banner("conclusion")));
        QCOMPARE(desk.find<QComboBox>("crossCheck").currentIndex() + desk.find<QComboBox>("threads").currentIndex(), 0);
    }

    void errorsDoNotUseUpTheDiagnosesAndTheCommandLineGivesTheSame() {
        const Desk desk;
        const Paths files = desk.writePool(mixedPool(), 200);
        std::string junk = "key,message,signature\n";
        for (int row = 0; row < 21'000; ++row)
            junk += "a,b,!\n";
        desk.write("junk.csv", junk);
        verify(desk, {desk.path("junk.csv"), files.front(), files.back()});
        commandLine({"verify", "--explain", "--out", "rows.csv", "--keys", gui::fromPath(files.back()),
                     gui::fromPath(desk.path("junk.csv")), gui::fromPath(files.front())},
                    desk);
        const QByteArray rows = desk.exported("exportAll", "all.csv");
        QVERIFY(rows.contains(",invalid,") && !rows.contains(",mismatch,"));
        QVERIFY(rows == desk.read(desk.path("rows.csv")));
    }

    void aFileIsNotReplacedUnaskedOnceItsSuffixIsAdded() {
        const Desk desk;
        verify(desk, desk.writePool(goodPool(), 20));
        desk.write("may.sigrun", "last month");
        desk.trigger("exportRun");
        desk.answerDialog(desk.path("may"));
        QVERIFY(desk.find("confirm").isVisible());
        QCOMPARE(desk.read(desk.path("may.sigrun")), "last month");
        desk.click("confirm");
        SIGMILL_AWAIT(desk.read(desk.path("may.sigrun")).startsWith("SQLite"));
    }

    void anotherHashIsOneClickAwayAndInEveryExport() {
        const Desk desk;
        desk.tickOnly({quickEngine()});
        desk.drop(desk.writePool(goodPool(), 20));
        desk.choose("hash", "SHA-1");
        desk.run();
        QCOMPARE(desk.column("records", 0), QStringList(20, "Another hash"));
        QCOMPARE(desk.exported("exportListed", "listed.csv").count(",other-hash,"), 20);
        const QByteArray report = desk.exported("exportReport", "report.html");
        for (const std::string& part : {std::string("None is valid: 20 are invalid."), std::string("--hash sha1"),
                                        std::string("20 records: invalid, other-hash"), std::string("OpenSSL 3."),
                                        goodPool().keys().back()->fingerprint()})
            QVERIFY2(report.contains(part.c_str()), part.c_str());
        QCOMPARE(desk.find<QPushButton>("useAdvised").text(), "Use SHA-256 and run again");
        desk.click("useAdvised");
        awaitAnswer(desk, madeByBothKeys());
    }

    void countsFilterAndHeadingsSort() {
        const Desk desk;
        desk.window().resize(1280, 800);
        verify(desk, {desk.writePool(goodPool(), 1).back(), oddTable(desk)});
        QCOMPARE(desk.column("counts", 0), QStringList({"Unknown key", "Malformed"}));
        QCOMPARE(desk.column("counts", 1), QStringList({"5", "1"}));
        desk.selectRow("counts", 0);
        desk.settle();
        desk.choose("countBy", "By key");
        QCOMPARE(desk.column("counts", 0), QStringList({"north", "south"}));
        desk.selectRow("counts", 0);
        QCOMPARE(desk.column("records", 1), QStringList({"10", "100", "7"}));
        clickHeading(desk, 1);
        QCOMPARE(desk.column("records", 1), QStringList({"7", "10", "100"}));
        clickHeading(desk, 1);
        QCOMPARE(desk.column("records", 1), QStringList({"100", "10", "7"}));
        const QString exported = desk.exported("exportListed", "listed.csv");
        QCOMPARE(exported.count('\n'), 4);
        QCOMPARE(exported.section('\n', 1, 1).section(',', 2, 3), "100,north");

        desk.click("anyKey");
        QTest::keyClicks(&desk.find("search"), "SOUTH");
        QCOMPARE(desk.column("records", 1), QStringList({"x", "9"}));
        desk.find<QLineEdit>("search").setText("odd.c");
        QCOMPARE(desk.column("records", 1).size(), 5);
        Q_EMIT desk.find("records").customContextMenuRequested({20, 10});
        desk.trigger("copyKey");
        QCOMPARE(QApplication::clipboard()->text(), "south");
        desk.trigger("onlyKey");
        QCOMPARE(desk.column("records", 1), QStringList({"x", "9"}));
    }

    void aMalformedRowIsShownOnlyFromTheUnchangedFile() {
        Desk desk;
        verify(desk, {desk.writePool(goodPool(), 1).back(), oddTable(desk)});
        desk.selectRow("records", 5);
        desk.awaitDetail("broken,north,the text,!!");
        desk.write("odd.csv", desk.read(desk.path("odd.csv")).replace("the text", "THE TEXT").toStdString());
        reopenLatest(desk);
        desk.selectRow("records", 5);
        desk.awaitDetail("odd.csv has changed since this run.");
        desk.awaitDetail("Error · Malformed");
    }

    void tokensAndCertificatesSayWhatTheyHold() {
        Desk desk;
        writeSignatures(Pool({.size = 1, .bits = 1024, .keyCount = 1, .tokens = true}), PoolFormat::Jwt, 1,
                        desk.path("tokens.jwt"));
        verify(desk, {desk.path("tokens.jwt")});
        desk.awaitDetail("alg: RS256");
        desk.shell("openssl req -x509 -newkey ed25519 -nodes -keyout k -subj /CN=Example -days 4000 -out ca.pem");
        desk.click("back");
        desk.click("clear");
        desk.drop({desk.path("ca.pem")});
        desk.click("moreOptions");
        QTest::keyClicks(&desk.find("at"), "2999-01");
        SIGMILL_AWAIT(!desk.window().verifyPage().inputs().looking());
        QVERIFY(!desk.find("start").isEnabled());
        QTest::keyClicks(&desk.find("at"), "-01");
        desk.click("chains");
        QCOMPARE(desk.text("optionsHint"), "As on the command line: --chains --at 2999-01-01T00:00:00Z");
        desk.run();
        QCOMPARE(desk.answer(), "Invalid · Expired");
        desk.awaitDetail("Issuer\nCN=Example");
        reopenLatest(desk);
        desk.awaitDetail("Expires in 10 years\n2");
    }

    void aRecordThatWasOnlyCountedIsFoundByItsId() {
        const Desk desk;
        verify(desk, desk.writePool(goodPool(), 20'100));
        const QString last = QString(desk.read(desk.path("signatures.csv"))).section('\n', -2, -2).section(',', 0, 0);
        desk.find<QLineEdit>("search").setText(last);
        QVERIFY(desk.column("records", 1).isEmpty());
        desk.click("lookUp");
        desk.awaitDetail("The signature is right under the key below.");
        desk.awaitDetail("line 20101");
        desk.awaitDetail(QString::fromStdString(goodPool().message(19)));
        desk.find<QLineEdit>("search").setText("absent");
        desk.click("lookUp");
        desk.awaitDetail("No record of these files has the id absent.");
    }

    void aMessageIsBuiltFromColumnsAndAnotherIsExported() {
        const Desk desk;
        const Paths files = desk.writePool(goodPool(), 1);
        const std::string message = goodPool().message(0);
        const auto table =
            desk.write("hooks.csv", "shop,head,tail,signature\nnorth,\"" + message.substr(0, 4) + "\",\"" +
                                        message.substr(4) + "\"," + toHex(goodPool().signature(0)) + '\n');
        desk.tickOnly({quickEngine()});
        desk.drop({table, files.back()});
        QTest::keyClicks(&desk.find("messageTemplate"), "{head}{tail}");
        desk.find<QComboBox>("keptColumn").setCurrentIndex(1);
        SIGMILL_AWAIT(desk.find("useColumns").isEnabled());
        desk.click("useColumns");
        desk.run();
        QCOMPARE(desk.answer(), "Signed with your key “" + keyName(0) + "”.");
        QVERIFY(desk.exported("exportFields", "rows.csv").endsWith(",north\n"));
    }

    void unknownHeadingsAreMappedOnceAndRemembered() {
        Desk desk;
        const Paths files = desk.writePool(goodPool(), 1);
        const std::string signature = toHex(goodPool().signature(0));
        const auto table =
            desk.write("shop.csv", "Order;Signed Text;Seal\nA-1;\"" + goodPool().message(0) + "\";" + signature + '\n');
        desk.tickOnly({quickEngine()});
        desk.drop({table, files.back()});
        QVERIFY(desk.find("columnDialog").isVisible());
        QCOMPARE(desk.find<QComboBox>("messageColumn").currentIndex(), 2);
        QCOMPARE(desk.find<QComboBox>("signatureColumn").currentIndex(), 3);
        desk.find<QComboBox>("signatureColumn").setCurrentIndex(0);
        SIGMILL_AWAIT(desk.banner("columnProblem").startsWith("Choose the signature"));
        QVERIFY(!desk.find("useColumns").isEnabled());
        desk.find<QComboBox>("idColumn").setCurrentIndex(1);
        desk.find<QComboBox>("signatureColumn").setCurrentIndex(3);
        SIGMILL_AWAIT_EQUAL(desk.column("columnSample", 0), QStringList("A-1"));
        // Either key may be the signer's.
        QCOMPARE(desk.column("columnSample", 1), QStringList("one of 2"));
        desk.click("useColumns");
        desk.run();
        QCOMPARE(desk.answer(), "Signed with your key “" + keyName(0) + "”.");

        desk.reopen();
        desk.drop({table, files.back()});
        QCOMPARE(desk.column("sample", 0), QStringList("A-1"));
        desk.click("clear");
        desk.drop(files);
        QCOMPARE(desk.banner("problems"), "");
    }

    void resultsOutliveEveryClickAndARestart() {
        Desk desk;
        verify(desk, desk.writePool(mixedPool(), 200));
        const QString said = desk.answer();
        const QStringList reasons = desk.column("records", 0);
        desk.click("back");
        desk.click("results");
        QCOMPARE(desk.answer(), said);
        desk.trigger("runDemo");

        reopenLatest(desk);
        QCOMPARE(desk.answer(), said);
        QCOMPARE(desk.column("records", 0), reasons);
        desk.awaitDetail("Message, ");
        desk.click("start");
        waitUntil([&] { return desk.text("status").startsWith("Finished") && !desk.text("status").contains("saved"); });
        desk.click("history");
        SIGMILL_AWAIT_EQUAL(desk.column("pastRuns", 2), QStringList(2, said));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QCOMPARE(desk.find<QTableView>("pastRuns").currentIndex().row(), 1);
        desk.click("deleteRuns");
        desk.click("confirm");
        SIGMILL_AWAIT_EQUAL(desk.column("pastRuns", 2).size(), 1);
    }

    void aRunOfTheCommandLineOpensWithoutItsFiles() {
        const Desk desk;
        const Paths files = desk.writePool(mixedPool(), 200);
        commandLine({"verify", "--device", "openssl", "--keys", "keys.jwks", "signatures.csv", "--save", "far.sigrun"},
                    desk);
        std::filesystem::remove(files.front());
        desk.drop({desk.path("far.sigrun")});
        QCOMPARE(desk.column("records", 0).size(), static_cast<qsizetype>(invalidAmong(mixedPool(), 200)));
        desk.awaitDetail("signatures.csv is not a file on this machine");
        QVERIFY(desk.exported("exportReport", "report.html").contains(desk.answer().toUtf8()));
        desk.drop({desk.write("bad.sigrun", "no database")});
        SIGMILL_AWAIT(desk.banner("toast").contains("bad.sigrun"));
        QCOMPARE(desk.text("title"), "signatures.csv");
    }

    void closingDuringARunAsksAndKeepsItAsStopped() {
        Desk desk(withOddDevice(Oddity::NeverPrepares));
        desk.tickOnly({oddDeviceId});
        desk.drop(desk.writePool(goodPool(), 20));
        desk.click("start");
        SIGMILL_AWAIT_EQUAL(desk.text(QString("state ") + oddDeviceId), "Preparing…");
        QVERIFY(!desk.window().close());
        desk.click("decline");
        SIGMILL_AWAIT(desk.window().findChild<QWidget*>("decline") == nullptr);
        QVERIFY(desk.window().isVisible() && desk.page().running());
        desk.window().close();
        desk.click("confirm");
        SIGMILL_AWAIT(!desk.window().isVisible());
        reopenLatest(desk);
        QCOMPARE(desk.answer(), "Stopped at 0% of the input, and the rest is not checked. Valid so far: 0.");
    }
};

SIGMILL_SUITE(OwnFilesTest);

} // namespace sigmill::test

#include "own_files_test.moc"
