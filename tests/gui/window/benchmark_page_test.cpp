#include "benchmark/need_bar.h"
#include "benchmark/recommendation.h"
#include "charts/bar_chart.h"
#include "charts/line_chart.h"
#include "gui/window/desk.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sigmill::test {

class BenchmarkPageTest : public QObject {
    Q_OBJECT

    /// A GPU that needs a millisecond for any batch, beside two CPU engines. No reference has keys of this size.
    static BenchResults otherMachine() {
        const auto result = [](const char* id, double rate, std::vector<BatchTiming> batches) {
            return BenchResult{.device = id,
                               .name = "Card",
                               .gpu = id[0] == 'o' && id[4] == 'c',
                               .bits = 1536,
                               .keys = 16,
                               .perSecond = rate,
                               .min = rate * 0.9,
                               .max = rate * 1.1,
                               .repeats = 5,
                               .pool = fullPoolSize,
                               .batches = std::move(batches)};
        };
        return {{"Other CPU", 8, "Linux", "1.0.0"},
                {result("opencl:0", 5e7, {{10, 1e-3}, {100, 1e-3}, {1000, 1e-3}, {10'000, 1e-3}}),
                 result("simd", 5e5, {{10, 2e-5}, {100, 2e-4}}), result("openssl", 1e5, {{10, 1e-4}, {100, 1e-3}})}};
    }

    /// The same devices from a file, on the named machine.
    static BenchResults fromFiles(const std::string& machine, double factor = 1) {
        BenchResults all = otherMachine();
        all.host.name = machine;
        for (BenchResult& result : all.results) {
            result.stage = Stage::File;
            result.perSecond *= factor;
            result.realistic = true;
            result.date = "2026-03-01T12:00:00Z";
        }
        return all;
    }

    static void open(const Desk& desk, const std::string& name, const BenchResults& results) {
        const qsizetype rows = desk.column("results", 0).size();
        desk.drop({desk.write(name, toJson(results))});
        waitUntil([&] { return desk.column("results", 0).size() > rows; });
    }

    static QStringList ranked(const Desk& desk, gui::RankingColumn column) {
        return desk.column("ranking", column).replaceInStrings(QString(QChar::Nbsp), " ");
    }

    static QStringList machines(const Desk& desk) {
        return ranked(desk, gui::RankMachine).replaceInStrings(QRegularExpression("\n.*"), "");
    }

    static void typePrice(const Desk& desk, int row, gui::RankingColumn column, const QString& price) {
        QCoreApplication::processEvents();
        const QString before = ranked(desk, column)[row];
        desk.selectRow("ranking", row, column);
        QTest::keyClicks(QApplication::focusWidget(), price);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        waitUntil([&] { return ranked(desk, column)[row] != before; });
    }

    static void typeVolume(const Desk& desk, const QString& volume) {
        auto& field = desk.find<QDoubleSpinBox>("signatureCount");
        field.selectAll();
        QTest::keyClicks(&field, volume);
    }

    /// Quick settings, with 1024-bit keys.
    static void planBriefly(const Desk& desk) {
        desk.tickOnly({"simd"});
        for (const char* button : {"showBenchmark", "planOptions", "RSA-1024", "RSA-2048"})
            desk.click(button);
        desk.choose("duration", "250 ms");
    }

    /// An empty one if there is none.
    static gui::Bar barOf(const Desk& desk, const QString& name, const QString& machine) {
        for (const gui::Bar& bar : desk.find<gui::BarChart>("bars").bars())
            if (bar.name == name && bar.origin.startsWith(machine))
                return bar;
        return {};
    }

    static qsizetype pagesOf(const QByteArray& pdf) { return pdf.count("/Type /Page\n"); }

private Q_SLOTS:
    void measuresSavesAndOpensAgain() {
        SIGMILL_NEEDS_SIMD();
        Desk desk;
        planBriefly(desk);
        desk.run();
        for (const int stage : {2, 1, 0}) {
            desk.find<QComboBox>("stage").setCurrentIndex(stage);
            const gui::Bar bar = barOf(desk, "CPU SIMD", "This machine · small pool");
            QVERIFY(stage == 2 ? bar.name.isEmpty() : 0 < bar.min && bar.min <= bar.value && bar.value <= bar.max);
            QCOMPARE(bar.footnote.endsWith("× OpenSSL"), stage != 2);
        }
        const double rate = barOf(desk, "CPU SIMD", "This machine").value;
        QVERIFY(desk.find<gui::LineChart>("batchLatency").lines().series.size() >= 2);

        const BenchResults saved = parseBenchResults(desk.exported("saveResults", "mine.json").toStdString());
        QCOMPARE(saved.results.size(), 4U);
        QCOMPARE(saved.results.front().bits, 1024U);
        QVERIFY(saved.host == thisHost());
        desk.trigger("openResults");
        desk.answerDialog(desk.path("mine.json"));
        SIGMILL_AWAIT_EQUAL(barOf(desk, "CPU SIMD", "mine.json").figure, gui::rateLabel(rate));
        QVERIFY(!QImage::fromData(desk.exported("exportBars", "bars.png")).isNull());

        desk.reopen();
        desk.click("showBenchmark");
        QCOMPARE(barOf(desk, "CPU SIMD", "This machine").value, rate);
        QVERIFY(barOf(desk, "CPU SIMD", "mine.json").value > 0);
    }

    void aCurveIsComparedWithOpenSslOnThatCurve() {
        SIGMILL_NEEDS_SIMD();
        const Desk desk;
        desk.tickOnly({"openssl"});
        desk.click("showBenchmark");
        desk.choose("workload", "P-256 · ECDSA · 16 keys");
        // The last algorithm cannot be unticked.
        for (const char* button : {"planOptions", "P-256", "batches"})
            desk.click(button);
        QCOMPARE(desk.text("status"), "Start measures P-256 on this machine.");
        QVERIFY(!desk.find("scheme").isEnabled());
        desk.choose("duration", "250 ms");
        desk.run();
        QCOMPARE(desk.column("results", 0).count("This machine"), 4);
        QCOMPARE(desk.column("results", 2).mid(0, 4), QStringList(4, "P-256 · ECDSA · 16 keys"));
        QCOMPARE(desk.find<QComboBox>("workload").currentText(), "P-256 · ECDSA · 16 keys");

        BenchResults mixed = otherMachine();
        for (BenchResult result : otherMachine().results) {
            result.keyType = KeyType::Ed25519;
            result.perSecond = result.gpu ? 7e6 : 1e4;
            mixed.results.push_back(result);
        }
        QCOMPARE(gui::speedUpOf(mixed.results[0], mixed).overOpenSsl, 500.0);
        QCOMPARE(gui::speedUpOf(mixed.results[3], mixed).overOpenSsl, 700.0);
    }

    void aStopKeepsNoHalfMeasuredResult() {
        SIGMILL_NEEDS_SIMD();
        const Desk desk;
        desk.tickOnly({"simd"});
        desk.click("showBenchmark");
        desk.choose("duration", "15 s");
        desk.click("start");
        waitUntil([&] { return desk.column("results", 0).contains("This machine"); });
        desk.click("showCheck");
        QVERIFY(!desk.find("start").isEnabled());
        desk.click("showBenchmark");
        desk.click("stop");
        desk.waitForEnd();
        QVERIFY(!desk.column("results", 0).contains("This machine"));
        QVERIFY(!desk.find<QAction>("saveResults").isEnabled());
    }

    void anotherMachineIsHeldAgainstItsOwnCpu() {
        const Desk desk;
        desk.click("showBenchmark");
        open(desk, "other.json", otherMachine());
        desk.choose("stage", "From memory: with the transfers");
        QCOMPARE(barOf(desk, "Card", "other.json").footnote, "500× OpenSSL · 100× best CPU");
        QCOMPARE(desk.column("results", 0).count("other.json"), 3);

        desk.click("showBatches");
        desk.choose("workload", "RSA-1536 · PKCS#1 v1.5 · 16 keys · short messages");
        QCOMPARE(desk.find<gui::LineChart>("batchThroughput").lines().marker.value_or(gui::Marker()).x, 1000.0);
    }

    void aBuyerLearnsWhatIsEnoughWhatIsCheapestAndWhenAGpuPays() {
        Desk desk;
        desk.click("showBenchmark");
        BenchResults rack = fromFiles("<b>Rack</b>");
        rack.results.push_back(rack.results.front());
        rack.results.back().stage = Stage::Memory;
        rack.results.back().perSecond = 1e9;
        rack.results[2].perSecond = 1e8;
        rack.results[2].wrongAnswer = true;
        open(desk, "=rack.json", rack);
        QCOMPARE(ranked(desk, gui::RankMachine).front(), "<b>Rack</b>\nCard · 8 cores · 2026-03-01");
        QCOMPARE(ranked(desk, gui::RankTime), QStringList({"20 seconds", "33 minutes", ""}));
        QCOMPARE(ranked(desk, gui::RankRate).back(), "Gave a wrong answer");
        QCOMPARE(desk.text("answer"), "Every machine is enough for 1,000,000,000 signatures within 60 minutes.");
        QCOMPARE(
            desk.text("reasons"),
            "A GPU is needed from about 1,800,000,000 signatures a job. Add prices to find the cheapest. "
            "<b>Rack</b> is limited by reading, not by its device. This machine has not been measured on this workload.");

        typeVolume(desk, "9000000000");
        QCOMPARE(desk.text("answer"), "Enough for 9,000,000,000 signatures within 60 minutes: <b>Rack</b>.");
        desk.choose("deadline", "1 minute");
        QVERIFY(desk.text("answer").endsWith("It would take 3 of the fastest: <b>Rack</b>."));
        desk.choose("deadline", "1 day");
        desk.choose("currency", "€");
        typePrice(desk, 0, gui::RankHourly, "4,50");
        typePrice(desk, 1, gui::RankHourly, "0.4");
        QCOMPARE(ranked(desk, gui::RankCost), QStringList({"€4.50", "€2.00", ""}));
        QCOMPARE(desk.text("answer"), "The cheapest that is enough: <b>Rack</b> (CPU only), rented, at €2.00.");
        QVERIFY(desk.text("reasons").contains("A GPU pays from about 20,000,000,000 signatures a job."));
        desk.choose("often", "Daily");
        typePrice(desk, 0, gui::RankPurchase, "1,800");
        QCOMPARE(desk.text("answer"), "The cheapest that is enough: <b>Rack</b>, bought, at €600.00 a year.");

        const QString page = desk.exported("exportComparison", "comparison.html");
        const qsizetype answer = page.indexOf(desk.text("answer").toHtmlEscaped());
        QVERIFY(answer > 0 && answer < page.indexOf("RSA-1536") && !page.contains("<b>Rack"));
        QCOMPARE(pagesOf(desk.exported("exportComparisonPdf", "comparison.pdf")), 1);
        const QStringList lines = QString(desk.exported("exportNumbers", "comparison.csv")).split('\n');
        const QStringList headings = lines.front().split(',');
        const QStringList card = lines.filter("Card").front().split(',');
        QCOMPARE(card.size(), headings.size());
        for (const auto& [heading, value] :
             {std::pair{"per_second", "50000000"}, {"seconds", "180"}, {"cost", "600"}, {"limit", "reading"}})
            QCOMPARE(card[headings.indexOf(heading)], value);

        const QString before = desk.text("answer");
        desk.reopen();
        desk.click("showBenchmark");
        QCOMPARE(desk.text("answer"), before);
    }

    void manyMachinesShareNoColourAndStillFitOnePage() {
        const Desk desk;
        desk.click("showBenchmark");
        for (int machine = 1; machine <= 9; ++machine)
            open(desk, "results.json", fromFiles(std::to_string(machine), machine));
        QSet<QRgb> colours;
        for (const gui::Bar& bar : desk.find<gui::BarChart>("bars").bars())
            colours << bar.colour.rgb();
        QCOMPARE(colours.size(), 27);
        QCOMPARE(pagesOf(desk.exported("exportComparisonPdf", "comparison.pdf")), 1);
    }

    void aPriceIsReadAsItsWriterMeantIt() {
        const Desk desk;
        for (const auto& [language, text, amount] : {std::tuple{"language de", "30.000", 30'000.0},
                                                     {"language de", "4.50", 4.5},
                                                     {"language de", "4,125", 4.125},
                                                     {"language en", "1,250,000", 1.25e6},
                                                     {"language en", "0,125", 0.125},
                                                     {"language en", "0", 0.0},
                                                     {"language en", "1.2.3", -1.0},
                                                     {"language en", "", -1.0}}) {
            if (!desk.find<QAction>(language).isChecked())
                desk.trigger(language);
            QCOMPARE(gui::typedPrice(text).value_or(-1), amount);
        }
    }

    void myFilesAreMeasuredHereAndEstimatedForTheReferences() {
        SIGMILL_NEEDS_SIMD();
        const Desk desk;
        planBriefly(desk);
        desk.click("runMyFiles");
        QVERIFY(desk.banner("toast").contains("Verify page"));
        desk.click("showVerify");
        desk.drop(desk.writePool(mixedPool(), 200));
        desk.click("showBenchmark");
        for (int run = 0; run < 2; ++run) {
            desk.click("runMyFiles");
            desk.waitForEnd();
            QCOMPARE(desk.find<QComboBox>("workload").currentText(), "signatures.csv · records: 200");
            QCOMPARE(machines(desk).filter("This machine").size(), 2);
        }
        const QStringList rows = ranked(desk, gui::RankMachine);
        QVERIFY(rows.size() > 2 && machines(desk).contains("H200 server"));
        for (int row = 0; row < rows.size(); ++row) {
            const bool estimated = !rows[row].startsWith("This machine");
            QCOMPARE(rows[row].endsWith("estimate"), estimated);
            QCOMPARE(ranked(desk, gui::RankRate)[row].startsWith("≈"), estimated);
            QVERIFY(!ranked(desk, gui::RankPace)[row].isEmpty());
        }
        QVERIFY(desk.text("reasons").endsWith("estimates for your mix: 100% RSA-1024."));
        QVERIFY(desk.exported("exportNumbers", "comparison.csv").contains(",file,estimate,"));

        BenchResults server = parseBenchResults(desk.exported("saveResults", "mine.json").toStdString());
        server.host.name = "Rack";
        for (BenchResult& result : server.results) {
            result.input = "/srv/signatures.csv";
            result.perSecond = 1e9;
        }
        open(desk, "server.json", server);
        QCOMPARE(machines(desk).front(), "Rack");
        QCOMPARE(ranked(desk, gui::RankRate).front(), "1.00 G/s");
    }

    void openedFilesAddUpUntilTheyAreForgotten() {
        Desk desk;
        desk.click("showBenchmark");
        open(desk, "results.json", fromFiles("one"));
        open(desk, "results.json", fromFiles("two", 2));
        const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
        QVERIFY(QFile::copy(gui::fromPath(desk.write("cut", "{")), folder + "/sigmill/benchmarks/cut.json"));
        desk.reopen();
        desk.click("showBenchmark");
        QCOMPARE(machines(desk), QStringList({"two", "one", "two (CPU only)", "one (CPU only)"}));
        QVERIFY(desk.banner("notice").contains("cut.json"));

        Q_EMIT desk.find<QMenu>("machines").aboutToShow();
        desk.trigger("forget results.json");
        desk.click("confirm");
        SIGMILL_AWAIT_EQUAL(machines(desk).size(), 2);
        desk.reopen();
        desk.click("showBenchmark");
        QCOMPARE(machines(desk).size(), 2);
    }

    void theCardsShareEveryRankingOfTheReferences() {
        const Desk desk;
        desk.click("showBenchmark");
        auto& workloads = desk.find<QComboBox>("workload");
        QCOMPARE(workloads.count(), 5);
        for (int index = 0; index < workloads.count(); ++index) {
            workloads.setCurrentIndex(index);
            QVERIFY(!workloads.currentText().contains("short messages"));
            QVERIFY(machines(desk).contains("H100 server") && machines(desk).contains("H200 server"));
            QCOMPARE(ranked(desk, gui::RankMachine).filter("reference").size(), machines(desk).size());
        }
    }

    void resultsOfEarlierReleasesOpen() {
        const Desk desk;
        desk.click("showBenchmark");
        desk.drop({"tests/stored/release1/bench.json"});
        SIGMILL_AWAIT_EQUAL(desk.column("results", 0).count("bench.json"), 2);
        QCOMPARE(desk.column("results", 9)[desk.column("results", 0).indexOf("bench.json")], "undated");
        const std::filesystem::path second = "tests/stored/release2/bench.json";
        desk.drop({second});
        SIGMILL_AWAIT_EQUAL(desk.column("results", 0).count("bench.json"),
                            2 + std::ssize(parseBenchResults(desk.read(second).toStdString()).results));
    }

    void chartsTellTheirValuesToPointerAndKeys() {
        const Desk desk;
        desk.click("showBenchmark");
        open(desk, "other.json", fromFiles("one"));
        desk.click("showBars");
        auto& bars = desk.find<gui::BarChart>("bars");
        QVERIFY(bars.accessibleDescription().contains(gui::rateLabel(5e7)));
        desk.find("stage").setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QVERIFY(bars.hasFocus());
        QTest::keyClick(&bars, Qt::Key_Down);
        QVERIFY(bars.readingText().startsWith("Card") && bars.readingText().contains(gui::rateLabel(5e7)));
        QTest::keyClick(&bars, Qt::Key_End);
        QVERIFY(bars.readingText().startsWith("OpenSSL"));

        desk.click("showBatches");
        auto& lines = desk.find<gui::LineChart>("batchThroughput");
        QVERIFY(lines.accessibleDescription().contains("Card (one)"));
        QCoreApplication::processEvents();
        lines.repaint();
        QTest::mouseMove(desk.window().windowHandle(),
                         lines.mapTo(&desk.window(), QPoint(lines.width() - 40, lines.height() / 2)));
        SIGMILL_AWAIT_EQUAL(lines.readingText().section('\n', 1), "Card (one) · " + gui::rateLabel(1e7, true));
    }

    void aFileOfAnotherKindIsRefused() {
        const Desk desk;
        desk.click("showBenchmark");
        const qsizetype rows = desk.column("results", 0).size();
        desk.drop({desk.write("shopping.json", "[\"milk\"]")});
        SIGMILL_AWAIT(desk.banner("toast").contains("shopping.json. These are not saved benchmark results"));
        QCOMPARE(desk.column("results", 0).size(), rows);
    }
};

SIGMILL_SUITE(BenchmarkPageTest);

} // namespace sigmill::test

#include "benchmark_page_test.moc"
