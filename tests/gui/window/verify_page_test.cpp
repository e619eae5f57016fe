#include "base/encoding.h"
#include "charts/line_chart.h"
#include "gui/window/desk.h"
#include "gui/window/odd_device.h"
#include "verify/verify_page.h"
#include "work/record_query.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTextEdit>

namespace sigmill::test {

class VerifyPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void droppedFilesSortThemselvesAndArePreviewed() {
        const Desk desk;
        QVERIFY(desk.find("welcome").isVisible());
        desk.drop(desk.writePool(mixedPool(), 50));
        QCOMPARE(desk.column("signatureFiles", 0), QStringList("signatures.csv"));
        QCOMPARE(desk.column("signatureFiles", 1), QStringList("CSV table"));
        QCOMPARE(desk.column("keyFiles", 0), QStringList("keys.jwks"));
        QCOMPARE(desk.column("keys", 1), QStringList({"RSA-1024", "RSA-1024"}));
        QCOMPARE(desk.column("keys", 2).front().toStdString(), mixedPool().keys().front()->fingerprint());
        QCOMPARE(desk.column("sample", 2).front(), "RSA-1024 · PKCS#1 v1.5, SHA-256");
        QCOMPARE(desk.banner("problems"), "");

        desk.selectRow("signatureFiles", 0, 3);
        SIGMILL_AWAIT(desk.column("signatureFiles", 0).isEmpty());
        QVERIFY(!desk.find("start").isEnabled());
        desk.click("clear");
        QVERIFY(desk.find("welcome").isVisible());
    }

    void aFoldersKeyFileCountsOnlyOnceItIsAddedByHand() {
        const Desk desk;
        desk.tickOnly({"openssl"});
        std::filesystem::create_directory(desk.path("both"));
        for (const std::filesystem::path& file : desk.writePool(mixedPool(), 50))
            std::filesystem::rename(file, desk.path("both") / file.filename());
        desk.drop({desk.path("both")});
        QVERIFY(desk.column("keys", 0).isEmpty() && desk.find("supplyKeys").isVisible());
        desk.drop({desk.path("both/keys.jwks")});
        QCOMPARE(desk.banner("problems"), "");
        desk.run();
        QCOMPARE(desk.figure("valid"), gui::countLabel(50 - invalidAmong(mixedPool(), 50)));
        QVERIFY2(!desk.answer().contains("not signed"), qPrintable(desk.answer()));

        desk.write("both/own.csv", "message,signature,n,e\nhello,00ff," + std::string(256, 'f') + ",3\n");
        desk.drop({desk.path("both")});
        QCOMPARE(desk.column("keys", 0).size(), 2);
    }

    void problemsAreNamedBeforeTheStart() {
        const Desk desk;
        desk.drop({desk.writePool(mixedPool(), 5).front()});
        QVERIFY(desk.banner("problems").startsWith("5 of the first records"));
        desk.drop({desk.write("letter.txt", "Dear reader,\nthis holds no signature.\n")});
        QVERIFY2(desk.banner("problems").contains("letter.txt"), qPrintable(desk.banner("problems")));
    }

    void anOpenClRunMovesBothChartsAndCountsRight() {
        SIGMILL_NEEDS_OPENCL();
        constexpr std::uint64_t count = 20'000;
        const Desk desk;
        desk.tickOnly({"opencl:0"});
        desk.drop(desk.writePool(mixedPool(), count));
        desk.choose("crossCheck", "Every record");
        desk.run();

        const std::uint64_t invalid = invalidAmong(mixedPool(), count);
        QCOMPARE(desk.figure("valid"), gui::countLabel(count - invalid));
        QCOMPARE(desk.figure("invalid"), gui::countLabel(invalid));
        QCOMPARE(desk.text("bothAccepted"), desk.figure("valid"));
        QCOMPARE(desk.text("bothRejected"), desk.figure("invalid"));
        QCOMPARE(desk.text("confirmedShare"), "OpenSSL confirmed 100% of all records");
        QVERIFY(!desk.answer().contains("device"));
        const auto& throughput = desk.find<gui::LineChart>("throughput").lines().series;
        QCOMPARE(throughput.size(), 1U);
        QVERIFY(std::ranges::max(throughput.front().points, {}, &QPointF::y).y() > 0);
        QCOMPARE(desk.find<gui::LineChart>("agreement").lines().series.front().points.back().y(), double{count});
    }

    void theTableFiltersAndSearches() {
        const Desk desk;
        desk.tickOnly({"openssl"});
        desk.drop(desk.writePool(mixedPool(), 200));
        desk.run();
        const auto invalid = static_cast<qsizetype>(invalidAmong(mixedPool(), 200));
        QVERIFY(desk.column("records", 0).size() == invalid && !desk.column("records", 0).contains("Valid"));
        desk.click("showValid");
        QCOMPARE(desk.column("records", 0), QStringList(200 - invalid, "Valid"));
        desk.click("showAll");
        const QStringList expected = desk.column("records", 1).filter("19");
        QVERIFY(expected.size() > 1 && expected.size() < 20);
        QTest::keyClicks(&desk.find("search"), "19");
        SIGMILL_AWAIT_EQUAL(desk.column("records", 1), expected);
        QCOMPARE(desk.text("confirmedShare"), "OpenSSL confirmed 0% of all records");
    }

    void throughputCountsOnlyWhatAnEngineDecided() {
        const Desk desk;
        desk.tickOnly({quickEngine()});
        desk.drop({desk.writePool(mixedPool(), 200).front()});
        desk.run();
        QCOMPARE(desk.figure("errors"), "200");
        QCOMPARE(desk.figure("rate"), gui::dash());
    }

    void columnsFitTheirTextAndTheTable() {
        const Desk desk;
        desk.window().resize(1500, 690);
        desk.tickOnly({"openssl"});
        const QString id = "a-record-with-a-rather-long-id";
        desk.drop({desk.write("a.csv", "id,message,signature\n" + id.toStdString() + ",hello,00ff\n2,bye,00ff\n")});
        desk.run();
        const auto& view = desk.find<QTableView>("records");
        SIGMILL_AWAIT(view.columnWidth(1) > view.fontMetrics().horizontalAdvance(id));
        SIGMILL_AWAIT_EQUAL(view.horizontalHeader()->length(), view.viewport()->width());
        for (const gui::RecordColumn idle : {gui::RecordColumn::Subject, gui::RecordColumn::File})
            QVERIFY(view.isColumnHidden(static_cast<int>(idle)));
    }

    void theDetailPaneSaysWhatIsWrong() {
        const Desk desk;
        const Pool pool({.size = 1, .bits = 1024, .keyCount = 1});
        desk.tickOnly({"openssl"});
        desk.drop(desk.writePool(pool, 1));
        desk.choose("hash", "SHA-512");
        desk.run();
        const auto& pane = desk.find<QTextEdit>("detail");
        waitUntil([&] { return pane.toPlainText().contains(pool.keys().front()->fingerprint().c_str()); });
        QCOMPARE(desk.answer(), "Invalid · Another hash");
        QVERIFY(desk.banner("conclusion").contains("SHA-256") && !pane.toPlainText().contains("0001ffff"));
        desk.click("showBytes");
        for (const std::string& part :
             {pool.keys().front()->fingerprint(), std::string("0001ffff"), toHex(pool.digest(0)),
              toHex(digestOf(Hash::Sha512, asBytes(pool.message(0))).view())})
            QVERIFY2(pane.toPlainText().contains(QString::fromStdString(part)), part.c_str());

        desk.click("back");
        desk.choose("hash", "Automatic");
        desk.run();
        QCOMPARE(desk.figure("valid"), "1");
    }

    void curveRecordsArePreviewedAndExplained_data() {
        QTest::addColumn<KeyType>("keyType");
        QTest::addColumn<QString>("reading");
        QTest::newRow("p384") << KeyType::P384 << "P-384 · ECDSA, SHA-384";
        QTest::newRow("ed25519") << KeyType::Ed25519 << "Ed25519 · EdDSA";
    }

    void curveRecordsArePreviewedAndExplained() {
        QFETCH(KeyType, keyType);
        QFETCH(QString, reading);
        const Desk desk;
        const Pool pool({.size = 1, .keyCount = 1, .invalid = 1, .keyType = keyType});
        desk.tickOnly({"openssl"});
        desk.drop(desk.writePool(pool, 1));
        QCOMPARE(desk.column("keys", 1), QStringList(reading.section(' ', 0, 0)));
        QCOMPARE(desk.column("sample", 2), QStringList(reading));
        desk.run();
        const auto& pane = desk.find<QTextEdit>("detail");
        waitUntil([&] { return pane.toPlainText().contains(pool.keys().front()->fingerprint().c_str()); });
        desk.click("showBytes");
        const QString text = pane.toPlainText();
        const ByteView signature = pool.signature(0);
        QVERIFY2(desk.answer().startsWith("Invalid") &&
                     text.contains(toHex(signature.last(signature.size() / 2)).c_str()),
                 qPrintable(text));
        QVERIFY2(!text.contains("e = ") && !text.contains("Block"), qPrintable(text));
        QCOMPARE(text.contains("Digest of"), keyType != KeyType::Ed25519);
    }

    void theDemoUsesTheChosenAlgorithmAndSaysWhatItCaught() {
        const Desk desk;
        desk.tickOnly({"openssl"});
        desk.choose("demoKeys", "P-256");
        desk.click("demo");
        desk.awaitDetail("Invalid");
        desk.awaitDetail("ECDSA");
        desk.click("stop");
        desk.waitForEnd();
        QVERIFY2(desk.answer().startsWith("Caught ") && desk.answer().contains(desk.figure("invalid")),
                 qPrintable(desk.answer()));
        QCOMPARE(desk.find("conclusion").property("tone").toString(), "accent");
    }

    void theDemoClaimsItsForgeriesOnlyIfEveryVerdictAgrees() {
        const Pool& pool = mixedPool();
        const std::uint64_t planted = invalidAmong(pool, 450);
        const auto score = [&](std::uint64_t invalid, const RecordList& listed) {
            Summary summary;
            summary.counts.byReason[static_cast<std::size_t>(Reason::None)] = 450 - invalid;
            summary.counts.byReason[static_cast<std::size_t>(Reason::Mismatch)] = invalid;
            return gui::scoreOf(pool, summary, listed);
        };
        RecordList listed({.failures = 1, .valid = 1});
        QVERIFY(score(planted, listed).exact && score(0, listed).planted == planted);
        QVERIFY(!score(planted - 1, listed).exact && !score(planted + 1, listed).exact);
        listed.add(0, 1, pool.valid(0) ? Reason::Mismatch : Reason::None, {});
        QVERIFY(!score(planted, listed).exact);
    }

    void aDisagreementCannotBeMissed() {
        const Desk desk(withOddDevice(Oddity::AcceptsEverything));
        desk.tickOnly({oddDeviceId});
        desk.drop(desk.writePool(mixedPool(), 200));
        desk.run();
        QVERIFY2(desk.answer().startsWith("A device disagreed with OpenSSL"), qPrintable(desk.answer()));
        QVERIFY(desk.text("onlyDeviceAccepted").toInt() > 0);
        QCOMPARE(desk.text(QString("state ") + oddDeviceId), "Gave a wrong answer");
        desk.click("showValid");
        desk.awaitDetail("Valid\nA device gave a wrong answer, so do not rely on this run.");
        QCOMPARE(desk.find<QTableView>("records").model()->index(0, 0).data(Qt::ForegroundRole),
                 QVariant(gui::theme().warning));
        QCOMPARE(desk.figure("invalid"), gui::countLabel(invalidAmong(mixedPool(), 200)));
    }

    void aFallBackIsNeverSilent() {
        const Desk desk(withOddDevice(Oddity::Breaks));
        desk.tickOnly({oddDeviceId});
        desk.drop(desk.writePool(mixedPool(), 200));
        desk.run();
        const QString first = desk.banner("conclusion").section("\n\n", 1, 1);
        QVERIFY2(first.startsWith("<b>Odd</b> & Co GPU 4090 Ti (opencl:9) failed") &&
                     first.endsWith("The cable came loose."),
                 qPrintable(first));
        QCOMPARE(desk.text(QString("state ") + oddDeviceId), "Failed");
        QVERIFY(!desk.find("throughput").accessibleDescription().contains("Odd"));
    }

    void stopAndCloseAnswerDuringAKernelBuild() {
        Desk desk(withOddDevice(Oddity::NeverPrepares));
        desk.tickOnly({oddDeviceId});
        desk.click("demo");
        SIGMILL_AWAIT_EQUAL(desk.text(QString("state ") + oddDeviceId), "Preparing…");
        desk.click("stop");
        desk.waitForEnd();
        QVERIFY(desk.text("status").startsWith("Stopped before the end"));
        desk.click("start");
        SIGMILL_AWAIT_EQUAL(desk.text(QString("state ") + oddDeviceId), "Preparing…");
        desk.reopen();
        QVERIFY(desk.find("welcome").isVisible());
    }

    void theDemoRunsLiveAndHoldsTheDevices() {
        SIGMILL_NEEDS_SIMD();
        const Desk desk;
        desk.tickOnly({"simd"});
        desk.click("demo");
        const auto& chart = desk.find<gui::LineChart>("agreement");
        waitUntil([&] { return !chart.lines().series.empty() && chart.lines().series.front().points.size() > 3; });
        waitUntil([&] { return !desk.column("records", 0).isEmpty() && desk.figure("invalid") != "0"; });
        QVERIFY(desk.text("status").contains("repeated"));
        QVERIFY(!desk.find("simd").isEnabled());
        SIGMILL_AWAIT(!desk.column("records", 0).mid(0, 3).contains("Does not match"));
        QTest::keyClick(&desk.window(), Qt::Key_Escape);
        desk.waitForEnd();
        QVERIFY(desk.text("status").startsWith("Stopped before the end"));
    }

    void theDemoGivesWayToDroppedFiles() {
        const Desk desk;
        desk.tickOnly({quickEngine()});
        desk.click("demo");
        desk.drop(desk.writePool(mixedPool(), 10));
        SIGMILL_AWAIT(desk.find("signatureFiles").isVisible());
        desk.run();
        QCOMPARE(desk.text("title"), "signatures.csv");
    }

    void whatWasPassedOverIsShown() {
        const Desk desk;
        desk.tickOnly({"openssl"});
        const Paths files = desk.writePool(mixedPool(), 10);
        std::filesystem::create_directory(desk.path("in"));
        desk.write("in/table.csv", "Export of May\nAll shops\n" + desk.read(files.front()).toStdString());
        desk.write("in/letter.txt", "Dear reader\n");
        desk.drop({desk.path("in"), files.back()});
        desk.run();
        QVERIFY(desk.banner("conclusion").contains("1 is not signed"));
        QCOMPARE(desk.banner("conclusion").section("\n\n", 1, 1), "Passed over without a check: 2 lines.");
    }

    void aCutOffFileIsCalledIncomplete() {
        const Desk desk;
        desk.tickOnly({"openssl"});
        const Paths files = desk.writePool(mixedPool(), 10);
        desk.write("signatures.csv", desk.read(files.front()).toStdString() + "11,\"never closed\n");
        desk.drop(files);
        desk.run();
        QVERIFY2(desk.banner("conclusion").startsWith("Incomplete"), qPrintable(desk.banner("conclusion")));
    }
};

SIGMILL_SUITE(VerifyPageTest);

} // namespace sigmill::test

#include "verify_page_test.moc"
