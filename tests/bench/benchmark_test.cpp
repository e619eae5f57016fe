#include "bench/benchmark.h"
#include "bench/file_stage.h"
#include "bench/pool_files.h"
#include "input/tool_folder.h"
#include "support/suite.h"

#include <atomic>

namespace sigmill {
namespace {

/// OpenSSL's engine, until it flips one verdict in a given call.
class SlippingEngine final : public Engine {
public:
    explicit SlippingEngine(unsigned wrongCall = 3, unsigned callers = 1) : wrongCall_(wrongCall), callers_(callers) {}

    const Device& device() const override { return honest_->device(); }
    bool supports(Shape) const override { return true; }
    void prepare(Shape, std::stop_token) override {}
    BatchHint batchHint(Shape) const override { return {.attempts = 16, .calls = callers_}; }
    std::string variant(const Work&) const override { return "slipping"; }

    void verify(const Work& work, ByteSpan accepted, std::stop_token stop) override {
        honest_->verify(work, accepted, std::move(stop));
        if (++calls_ == wrongCall_)
            accepted.back() ^= 1;
    }

private:
    std::shared_ptr<Engine> honest_ = Catalog().open("openssl");
    unsigned wrongCall_;
    unsigned callers_;
    std::atomic<unsigned> calls_ = 0;
};

BenchResults sampleBenchResults() {
    const BenchResult measured{.device = "opencl:0",
                               .name = "A \"quoted\" GPU",
                               .driver = "1.2",
                               .gpu = true,
                               .bits = 3072,
                               .keys = 16,
                               .scheme = Scheme::Pss,
                               .stage = Stage::File,
                               .variant = "integer",
                               .perSecond = 1.25e8,
                               .min = 1000.5,
                               .max = 2e8,
                               .repeats = 5,
                               .pool = 100,
                               .batches = {{1, 0.25}, {4, 0.5}},
                               .readSeconds = 0.125,
                               .profile = {{{KeyType::P256, 256, 70}, {KeyType::Rsa, 4096, 30}}, 0.0625}};
    const BenchResult failed{.status = BenchStatus::Failed, .detail = Note("%1", "100%1 lost"), .wrongAnswer = true};
    return {{"CPU", 16, "Linux", "1.0.0"},
            {measured, failed, {.keyType = KeyType::P384, .bits = 384, .scheme = Scheme::Ecdsa}}};
}

} // namespace

class BenchmarkTest : public QObject {
    Q_OBJECT

private slots:
    void aCallCountsInEachWindowByItsOverlap() {
        const auto at = [](double seconds) { return Meter::Time(Meter::Seconds(seconds)); };
        Meter meter(2, 2, Meter::Seconds(2), Meter::Seconds(1));
        meter.add(0, 999, at(9));
        meter.add(1, 999, at(10));
        // The windows are 11 to 13 and 13 to 15.
        meter.add(0, 700, at(16));
        QVERIFY(meter.rates().empty());
        meter.add(1, 40, at(14));
        QCOMPARE(meter.rates().size(), 1U);
        QCOMPARE(meter.rates()[0], 110.0);
        QVERIFY(!meter.finished());
        meter.add(1, 60, at(16));
        QCOMPARE(meter.rates().size(), 2U);
        QCOMPARE(meter.rates()[1], 120.0);
        QVERIFY(meter.finished());
    }

    void steadyRatesCoverWholePassesAfterTheStart() {
        // Each pass of 100 has a quick half and a slow one, and the job took 9 s to get going.
        const std::vector<Milestone> course{{9, 50}, {13, 100}, {14, 150}, {18, 200}, {19, 250}, {23, 300}};
        QCOMPARE(steadyRates(course, 100, 5), (std::vector{20.0, 20.0}));
        QCOMPARE(steadyRates(course, 100, 1), std::vector{20.0});
        QCOMPARE(steadyRates(course, 25, 10).at(2), 50.0);
        QCOMPARE(steadyRates(std::span(course).first(2), 100, 5), std::vector{12.5});
    }

    void ownFilesAreProfiledByTheirKeys() {
        const TemporaryFolder folder;
        BenchPlan plan{.devices = {"openssl"}, .seconds = 0.02};
        for (const PoolSpec& spec : {PoolSpec{.size = 30, .bits = 1024}, {.size = 10, .keyType = KeyType::Ed25519}}) {
            plan.files.signatures.push_back(folder.path() / (keyTitle(spec) + ".jsonl"));
            writeSignatures(Pool(spec), PoolFormat::JsonLinesWithKeys, spec.size, plan.files.signatures.back());
        }
        Catalog catalog;
        const BenchResult result = runBenchmark(catalog, plan).results.at(0);
        QVERIFY((result.profile.mix == std::vector<KeyShare>{{KeyType::Rsa, 1024, 30}, {KeyType::Ed25519, 255, 10}}));
        QVERIFY(result.readSeconds > 0 && result.profile.tokenReadSeconds > 0);
    }

    void aCurveWithoutTestKeysLeavesNoProfile() {
        const test::ToolFolder folder;
        folder.run("openssl req -x509 -newkey ed448 -nodes -subj /CN=me -keyout key -out me.pem");
        Catalog catalog;
        const BenchPlan plan{
            .devices = {"openssl"}, .seconds = 0.01, .files = {.signatures = {folder.path() / "me.pem"}}};
        const BenchResult result = runBenchmark(catalog, plan).results.at(0);
        QVERIFY(result.perSecond > 0 && result.profile.mix.empty());
    }

    void everyCombinationGetsItsRepeats() {
        Catalog catalog;
        std::vector<BenchResult> finished;
        double done = 0;
        bool backwards = false;
        const BenchObserver observer{
            [&](const Note&, double share) { backwards |= share < std::exchange(done, share); },
            [&](std::size_t index, const BenchResult& result, bool last) {
                if (last && index == finished.size())
                    finished.push_back(result);
            }};
        const BenchPlan plan{.devices = {"openssl"},
                             .bits = {512},
                             .keyCounts = {3, 200},
                             .seconds = 0.05,
                             .poolSize = 200,
                             .timeBatches = true};
        const BenchResults results = runBenchmark(catalog, plan, observer);
        QVERIFY(results.results == finished);
        QCOMPARE(finished.size(), std::size_t{4});
        QVERIFY(!backwards && done == 1);
        for (const BenchResult& result : finished) {
            QVERIFY2(result.status == BenchStatus::Ok, result.detail.english().c_str());
            QCOMPARE(result.repeats, benchRepeats);
            QVERIFY(result.min > 0 && result.min <= result.perSecond && result.perSecond <= result.max);
            QVERIFY(result.smallPool());
            QCOMPARE(result.batches.empty(), result.stage == Stage::File);
        }
    }

    void oneWrongVerdictEndsAMeasurement() {
        const Pool pool({.size = 100, .bits = 512, .invalid = 0.1});
        BenchResult result{.device = "openssl"};
        const auto slipping = [&] {
            return Measurement{std::make_shared<SlippingEngine>(), pool, 60, {}, result, [] {}};
        };
        QVERIFY_THROWS_EXCEPTION(WrongAnswer, measureMemory(slipping()));
        QVERIFY_THROWS_EXCEPTION(WrongAnswer, measureBatches(slipping()));
        // Batches of 1 and of 4 take six calls each on one thread. Then four threads share a batch, and wait for each
        // other.
        const Measurement shared{std::make_shared<SlippingEngine>(20, 4), pool, 60, {}, result, [] {}};
        QVERIFY_THROWS_EXCEPTION(WrongAnswer, measureBatches(shared));
        Catalog catalog;
        QVERIFY_THROWS_EXCEPTION(WrongAnswer, measureFile(slipping(), PoolFile(pool, {}), catalog));
    }

    void aRunCanBeStoppedAtEachStage() {
        for (const Stage stage : {Stage::Memory, Stage::File}) {
            Catalog catalog;
            std::stop_source stop;
            const BenchPlan plan{
                .devices = {"openssl"}, .bits = {512}, .stages = {stage}, .seconds = .5, .poolSize = 99};
            const BenchObserver observer{.result = [&](std::size_t, const BenchResult&, bool) { stop.request_stop(); }};
            QVERIFY_THROWS_EXCEPTION(Stopped, runBenchmark(catalog, plan, observer, stop.get_token()));
        }
    }

    void savedResultsComeBackUnchanged() {
        QVERIFY(parseBenchResults(toJson(sampleBenchResults())) == sampleBenchResults());
    }

    void damagedResultsAreRefused_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("a later format") << "\"format\":1"
                                        << "\"format\":2";
        QTest::newRow("cut short") << "}]}\n"
                                   << "";
        QTest::newRow("no rate") << "per_second"
                                 << "speed";
        QTest::newRow("a negative rate") << "1000.5"
                                         << "-1000.5";
        QTest::newRow("text for a number") << "3072"
                                           << "\"3072\"";
        QTest::newRow("a fraction of a bit") << "3072"
                                             << "3072.5";
        QTest::newRow("an unknown algorithm") << "p384"
                                              << "p192";
        QTest::newRow("an unknown stage") << "\"file\""
                                          << "\"disk\"";
        QTest::newRow("a batch that took no time") << "0.25"
                                                   << "0";
    }

    void damagedResultsAreRefused() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const QString damaged = QString::fromStdString(toJson(sampleBenchResults())).replace(from, to);
        QVERIFY_THROWS_EXCEPTION(Error, parseBenchResults(damaged.toStdString()));
    }
};

SIGMILL_SUITE(BenchmarkTest);

} // namespace sigmill

#include "benchmark_test.moc"
