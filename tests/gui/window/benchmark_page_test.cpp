#include "benchmark/comparison.h"
#include "charts/bar_chart.h"
#include "charts/line_chart.h"
#include "gui/window/desk.h"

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

    static const gui::BarRow* rowOf(const Desk& desk, const QString& name, const QString& machine) {
        for (const gui::BarRow& row : desk.find<gui::BarChart>("bars").rows())
            if (row.name == name && row.footnote.startsWith(machine))
                return &row;
        return nullptr;
    }

private Q_SLOTS:
    void measuresSavesAndOpensAgain() {
        const Desk desk;
        desk.tickOnly({"simd"});
        desk.click("showBenchmark");
        desk.click("bits1024");
        desk.click("bits2048");
        desk.choose("duration", "250 ms");
        desk.run();
        const gui::BarRow* simd = rowOf(desk, "CPU SIMD", "This machine · small pool");
        QVERIFY(simd != nullptr);
        QCOMPARE(simd->bars[0].value, 0.0);
        for (const gui::Bar& bar : {simd->bars[1], simd->bars[2]}) {
            QVERIFY(0 < bar.min && bar.min <= bar.value && bar.value <= bar.max);
            QVERIFY(bar.footnote.endsWith("× OpenSSL"));
        }
        const double rate = simd->bars[1].value;
        QVERIFY(desk.find<gui::LineChart>("batchLatency").lines().series.size() >= 2);

        const BenchResults saved = parseBenchResults(desk.exported("saveResults", "mine.json").toStdString());
        QCOMPARE(saved.results.size(), 4U);
        QCOMPARE(saved.results.front().bits, 1024U);
        QVERIFY(saved.host == thisHost());
        desk.trigger("openResults");
        desk.answerDialog(desk.path("mine.json"));
        QTRY_VERIFY(rowOf(desk, "CPU SIMD", "mine.json") != nullptr);
        QCOMPARE(gui::rateLabel(rowOf(desk, "CPU SIMD", "mine.json")->bars[1].value), gui::rateLabel(rate));
        QVERIFY(!QImage::fromData(desk.exported("exportBars", "bars.png")).isNull());
    }

    void aCurveIsComparedWithOpenSslOnThatCurve() {
        const Desk desk;
        desk.tickOnly({"openssl"});
        desk.click("showBenchmark");
        for (const char* button : {"p256", "bits2048", "p256", "batches"})
            desk.click(button);
        QVERIFY(!desk.find("scheme").isEnabled());
        desk.choose("duration", "250 ms");
        desk.run();
        QCOMPARE(desk.column("results", 0).count("This machine"), 4);
        QCOMPARE(desk.column("results", 2).mid(0, 4), QStringList(4, "P-256 · ECDSA · 16 keys"));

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
        const Desk desk;
        desk.tickOnly({"simd"});
        desk.click("showBenchmark");
        desk.choose("duration", "15 s");
        desk.click("start");
        waitUntil([&] { return rowOf(desk, "CPU SIMD", "This machine") != nullptr; });
        desk.click("showCheck");
        QVERIFY(!desk.find("start").isEnabled());
        desk.click("showBenchmark");
        desk.click("stop");
        desk.waitForEnd();
        QVERIFY(rowOf(desk, "CPU SIMD", "This machine") == nullptr);
        QVERIFY(!desk.find<QAction>("saveResults").isEnabled());
    }

    void anotherMachineIsHeldAgainstItsOwnCpu() {
        const Desk desk;
        desk.click("showBenchmark");
        desk.drop({desk.write("other.json", toJson(otherMachine()))});
        QTRY_VERIFY(rowOf(desk, "Card", "other.json") != nullptr);
        QCOMPARE(rowOf(desk, "Card", "other.json")->bars[1].footnote, "500× OpenSSL · 100× best CPU");
        QCOMPARE(desk.column("results", 0).count("other.json"), 3);

        desk.click("showBatches");
        desk.choose("workload", "RSA-1536 · PKCS#1 v1.5 · 16 keys");
        QCOMPARE(desk.find<gui::LineChart>("batchThroughput").lines().marker.value_or(gui::Marker()).x, 1000.0);
    }

    void aFileOfAnotherKindIsRefused() {
        const Desk desk;
        desk.click("showBenchmark");
        const qsizetype rows = desk.column("results", 0).size();
        desk.drop({desk.write("shopping.json", "[\"milk\"]")});
        QTRY_VERIFY(desk.banner("toast").contains("shopping.json. These are not saved benchmark results"));
        QCOMPARE(desk.column("results", 0).size(), rows);
    }
};

SIGMILL_SUITE(BenchmarkPageTest);

} // namespace sigmill::test

#include "benchmark_page_test.moc"
