#include "bench/results.h"
#include "benchmark/ranking.h"
#include "charts/line_chart.h"
#include "gui/window/desk.h"
#include "gui/window/odd_device.h"
#include "work/proof.h"

#include <QLineEdit>
#include <QProcess>
#include <QVariantAnimation>

namespace sigmill::test {

class PresentTest : public QObject {
    Q_OBJECT

    static void setUp(const Desk& desk) {
        desk.click("present");
        waitUntil([&] { return QApplication::activeWindow() == &desk.find("presentationSetup"); });
    }

    static QWidget& start(const Desk& desk) {
        desk.click("beginPresenting");
        QWidget& presentation = desk.find("presentation");
        waitUntil([&] { return QApplication::activeWindow() == &presentation; });
        return presentation;
    }

    static QWidget& begin(const Desk& desk) {
        setUp(desk);
        return start(desk);
    }

    static void goTo(const Desk& desk, const char* scene) {
        for (int step = 0; step < 20 && !desk.find(scene).isVisible(); ++step)
            press(Qt::Key_Right);
    }

    /// All that the room can read on any slide.
    static QString wordsOn(const QWidget& presentation) {
        QString words;
        for (const QWidget* widget : presentation.findChildren<QWidget*>()) {
            const auto* text = qobject_cast<const QLabel*>(widget);
            words += (text != nullptr ? text->text() : widget->accessibleDescription()) + '\n';
        }
        return words;
    }

    static void press(Qt::Key key, int times = 1) {
        while (times-- > 0)
            QTest::keyClick(QApplication::focusWidget(), key);
    }

    static QStringList lanes(const Desk& desk, const char* track = "track") {
        return desk.find(track).accessibleDescription().split('\n');
    }

    static QStringList findings(const Desk& desk) {
        QStringList texts;
        for (const QWidget* card : desk.find("closingScene").findChildren<QWidget*>("finding"))
            texts << card->accessibleName();
        return texts;
    }

private Q_SLOTS:
    void theScenesTellTheWholeStory() {
        SIGMILL_NEEDS_SIMD();
        const Desk desk;
        desk.tickOnly({"simd"});
        BenchResults rack{{.cpu = "CPU", .name = "secret-host"},
                          {{.device = "opencl:0",
                            .name = "Card",
                            .gpu = true,
                            .bits = 2048,
                            .keys = 16,
                            .stage = Stage::File,
                            .perSecond = 2.5e8,
                            .pool = fullPoolSize,
                            .realistic = true,
                            .date = "2026-03-01T12:00:00Z"}}};
        rack.results.push_back(rack.results.front());
        rack.results.back().device = openSslId;
        rack.results.back().gpu = false;
        rack.results.back().perSecond = 2e7;
        desk.click("showBenchmark");
        desk.choose("currency", "€");
        desk.drop({desk.write("secret.json", toJson(rack))});
        SIGMILL_AWAIT(desk.column("results", 0).contains("secret.json"));
        setUp(desk);
        QVERIFY(!desk.find("raceSource").isEnabled() && !desk.find("presentation").isVisible());
        QCOMPARE(desk.find<QComboBox>("raceRecording").currentText(),
                 "Card · secret.json · 2026-03-01 · RSA-2048 · PKCS#1 v1.5 · 16 keys");
        QTest::keyClicks(&desk.find("recordedPrice"), "2");
        QWidget& presentation = start(desk);
        QVERIFY(presentation.isFullScreen());

        QTest::mouseClick(&presentation, Qt::LeftButton);
        const auto& rates = desk.find<gui::LineChart>("raceThroughput").lines().series;
        const auto& agreed = desk.find<gui::LineChart>("raceAgreement").lines().series;
        waitUntil([&] { return rates.size() == 3 && rates[1].points.size() > 1 && !agreed.empty(); });
        // The lanes and the charts are drawn at different times.
        SIGMILL_AWAIT(lanes(desk).front().contains("× OpenSSL") && agreed.front().points.back().y() >= 10'000);
        QVERIFY(lanes(desk).back().endsWith("12.5× its own OpenSSL · recorded, not live"));
        QVERIFY(agreed.back().points.back().y() == 0);
        QCOMPARE(rates.back().points.back().y(), 2.5e8);

        press(Qt::Key_PageDown);
        QCOMPARE(lanes(desk, "costTrack").size(), 3);
        QCOMPARE(lanes(desk, "costTrack").back(), "Card · 4 seconds · €730.00 a year · recorded, not live");

        press(Qt::Key_Space);
        SIGMILL_AWAIT(desk.text("proofVerdict").startsWith("Valid"));
        press(Qt::Key_Right);
        SIGMILL_AWAIT(desk.text("proofVerdict").startsWith("Invalid"));
        desk.find("proofMessage").setFocus();
        desk.find<QLineEdit>("proofMessage").selectAll();
        QTest::keyClicks(QApplication::focusWidget(), "Pay 100 euros to Alice");
        SIGMILL_AWAIT(desk.text("proofVerdict").startsWith("Valid"));
        press(Qt::Key_End);
        press(Qt::Key_Left);
        QTest::keyClicks(QApplication::focusWidget(), "\"\\");
        SIGMILL_AWAIT(desk.text("proofVerdict").startsWith("Invalid"));
        QCOMPARE(desk.text("proofWitnesses"), "Decided by CPU SIMD, and confirmed by OpenSSL.");
        press(Qt::Key_Backspace, 2);
        SIGMILL_AWAIT(desk.text("proofVerdict").startsWith("Valid"));

        press(Qt::Key_Return);
        press(Qt::Key_Right);
        // No event is handled from the replay's start on, so only the keys move it.
        const auto* replay = desk.find("drillScene").findChild<QVariantAnimation*>();
        waitUntil([&] { return replay->state() == QAbstractAnimation::Running; });
        press(Qt::Key_Right);
        QVERIFY(desk.text("drillOutcome").startsWith("The faulty device calls"));
        QCOMPARE(desk.figure("drillPassed"), gui::dash());
        while (!desk.text("drillOutcome").startsWith("Caught") && desk.find("drillScene").isVisible())
            press(Qt::Key_Right);
        QVERIFY(desk.figure("drillAccepted").toInt() > 0);
        QCOMPARE(desk.figure("drillPassed"), "0");

        press(Qt::Key_Right, 2);
        QCOMPARE(desk.text("scenePlace"), "6 / 6");
        QCOMPARE(findings(desk).size(), 6);
        QCOMPARE(findings(desk)[3], "4 seconds for 1,000,000,000 signatures, with Card (recorded)");
        QVERIFY(
            findings(desk).back().startsWith(QString("%1 of %1 forgeries stopped").arg(desk.figure("drillForged"))));
        QVERIFY(!wordsOn(presentation).contains("secret"));
        QVERIFY(presentation.findChildren<QComboBox*>().isEmpty());
        for (const QWidget* control : presentation.findChildren<QAbstractButton*>())
            QVERIFY(!control->isVisibleTo(control->parentWidget()->parentWidget()));
        press(Qt::Key_Escape);
        QVERIFY(!presentation.isVisible());
        desk.waitForEnd();
    }

    void theSummaryClaimsNothingThatWasSkipped() {
        const Desk desk([](const std::shared_ptr<Catalog>& catalog) {
            EngineSource engines = gui::enginesOf(catalog);
            engines.open = [](const auto&, const auto&, const std::stop_token& stop) -> std::shared_ptr<Engine> {
                waitForStop(stop);
            };
            return engines;
        });
        begin(desk);
        goTo(desk, "closingScene");
        QCOMPARE(findings(desk), QStringList(gui::dash() + " Nothing has been measured yet."));
    }

    void theRaceUsesTheDemosAlgorithmAndARecordedGpuOfThat() {
        const Desk desk;
        desk.tickOnly({"openssl"});
        desk.choose("demoKeys", "P-256");
        begin(desk);
        press(Qt::Key_Right);
        QVERIFY(desk.text("raceTitle").startsWith("P-256 signatures"));
        QVERIFY(lanes(desk).back().startsWith("NVIDIA") && lanes(desk).back().endsWith("recorded, not live"));
    }

    void theRaceRunsOnMyFilesAndNamesALiar() {
        SIGMILL_NEEDS_SIMD();
        const Desk desk(withOddDevice(Oddity::AcceptsEverything));
        desk.tickOnly({oddDeviceId, "simd"});
        desk.drop(desk.writePool(mixedPool(), 2000));
        setUp(desk);
        QCOMPARE(desk.find<QComboBox>("raceRecording").currentText(), "None");
        desk.choose("raceSource", "My files, from the Verify page");
        QVERIFY(desk.text("raceWork").contains("signatures.csv"));
        desk.find<QComboBox>("raceRecording").setCurrentIndex(1);
        const QWidget& presentation = start(desk);
        press(Qt::Key_Right);
        waitUntil([&] { return lanes(desk).join(' ').contains("× OpenSSL") && lanes(desk).front().contains("wrong"); });
        QCOMPARE(lanes(desk).front(), "<b>Odd</b> & Co GPU 4090 Ti · Gave a wrong answer");
        QVERIFY(lanes(desk).back().endsWith("recorded, on other work"));
        goTo(desk, "closingScene");
        QCOMPARE(lanes(desk, "costTrack").size(), 2);
        QVERIFY(findings(desk).filter("Disagreements: 0").isEmpty() && findings(desk).filter("recorded").isEmpty());
        QVERIFY(findings(desk).contains("Gave a wrong answer <b>Odd</b> & Co GPU 4090 Ti"));
        QVERIFY(!wordsOn(presentation).contains("signatures.csv"));
    }

    void aRunFromAServerOrTheHistoryJoinsTheRaceAsRecorded() {
        SIGMILL_NEEDS_SIMD();
        const Desk desk;
        desk.tickOnly({"openssl"});
        const Paths files = desk.writePool(mixedPool(), 400);
        QProcess server;
        server.start(gui::fromPath(thisProgram().replace_filename("sigmill")),
                     {"verify", "--device", "simd", "--keys", gui::fromPath(files.back()), "--save",
                      gui::fromPath(desk.path("server.sigrun")), gui::fromPath(files.front())});
        QVERIFY(server.waitForFinished(patience));
        desk.drop(files);
        desk.run();
        setUp(desk);
        const auto& recorded = desk.find<QComboBox>("raceRecording");
        SIGMILL_AWAIT(recorded.itemText(recorded.count() - 1).startsWith("OpenSSL · a run on"));
        desk.click("openRecordedRun");
        desk.answerDialog(files.front());
        SIGMILL_AWAIT(desk.banner("runProblem").contains("signatures.csv"));
        desk.click("openRecordedRun");
        desk.answerDialog(desk.path("server.sigrun"));
        SIGMILL_AWAIT(recorded.currentText().startsWith("CPU SIMD · a run on"));

        start(desk);
        press(Qt::Key_Right);
        QVERIFY(lanes(desk).back().endsWith("recorded, on other work"));
        press(Qt::Key_Escape);
        desk.waitForEnd();
        setUp(desk);
        desk.choose("raceSource", "My files, from the Verify page");
        const QWidget& presentation = start(desk);
        press(Qt::Key_Right);
        waitUntil([&] { return lanes(desk).front().endsWith("the baseline"); });
        QVERIFY(lanes(desk).back().startsWith("CPU SIMD") && lanes(desk).back().endsWith("recorded, not live"));
        QVERIFY(!wordsOn(presentation).contains("signatures.csv"));
    }

    void everySceneFitsASmallScreenInEveryLanguage() {
        const Desk desk;
        desk.tickOnly({"openssl"});
        for (const char* language : {"language de", "language fr", "language en"}) {
            desk.trigger(language);
            QWidget& presentation = begin(desk);
            presentation.resize(960, 540);
            for (int step = 0; step < 12; ++step, press(Qt::Key_Right)) {
                QCoreApplication::processEvents();
                for (const QLabel* text : presentation.findChildren<QLabel*>())
                    QVERIFY2(!text->isVisible() || text->text().isEmpty() ||
                                 text->height() >= text->heightForWidth(text->width()),
                             qPrintable(text->text()));
            }
            const auto& message = desk.find<QLineEdit>("proofMessage");
            QVERIFY(message.height() > message.fontMetrics().height());
            press(Qt::Key_Escape);
            desk.waitForEnd();
        }
    }

    void filesThatCannotBeCheckedGiveNoRate() {
        const Desk desk;
        desk.tickOnly({"openssl"});
        desk.drop({desk.writePool(mixedPool(), 200).front()});
        setUp(desk);
        desk.choose("raceSource", "My files, from the Verify page");
        start(desk);
        press(Qt::Key_Right);
        const auto* banner = desk.find("raceScene").findChild<QFrame*>("alarm");
        waitUntil([&] { return banner->isVisible(); });
        QCOMPARE(banner->accessibleName(), "The race could not be run. The set-up will say why.");
        QVERIFY(!lanes(desk).front().contains("/s"));
        press(Qt::Key_Escape);
        desk.waitForEnd();
        setUp(desk);
        QVERIFY(desk.banner("runProblem").contains("no signature could be checked"));
    }

    void onlyTheCrossCheckCatchesTheDrillsDevice() {
        const gui::DrillResult unguarded =
            gui::runDrill(gui::enginesOf(std::make_shared<Catalog>()), {}, CrossCheck::Off);
        QVERIFY(unguarded.forged() > 0 && !unguarded.summary.wrongAnswer);
        QCOMPARE(unguarded.passed(), unguarded.forged());
    }

    void onlyTheSignedMessageIsValidUnderEachAlgorithm() {
        const EngineSource engines = gui::enginesOf(std::make_shared<Catalog>());
        for (const KeyType type : allKeyTypes) {
            const auto example = gui::signedExample(type);
            const std::string message(gui::exampleMessage);
            QCOMPARE(gui::checkMessage(*example, message, openSslId, engines, {}).counts.of(Verdict::Valid), 1U);
            for (const std::string& edited : {message + ' ', message + "é", std::string()})
                QCOMPARE(gui::checkMessage(*example, edited, openSslId, engines, {}).counts.of(Verdict::Invalid), 1U);
        }
    }

    void timesAreInPlainWords() {
        const Desk desk;
        for (const auto& [seconds, words] : {std::pair{80.0, "80 seconds"},
                                             {150.0, "2.5 minutes"},
                                             {10'800.0, "3 hours"},
                                             {1e6, "12 days"},
                                             {1e9, "32 years"}})
            QCOMPARE(gui::plainDuration(seconds), words);
    }
};

SIGMILL_SUITE(PresentTest);

} // namespace sigmill::test

#include "present_test.moc"
