// Devices that lie, fail and hang.
#include "engines/openssl/openssl_engine.h"
#include "input/samples.h"
#include "pipeline/cross_checker.h"
#include "pipeline/rig.h"
#include "support/suite.h"

#include <algorithm>
#include <thread>

namespace sigmill::test {

using namespace std::chrono_literals;

class TrustTest : public QObject {
    Q_OBJECT

    static void useDevice(Rig& rig, CrossCheck level, Script script = {}) {
        rig.devices["opencl:0"] = std::move(script);
        rig.options.devices = {"opencl:0"};
        rig.options.crossCheck = level;
    }

    static bool allRight(const Rig& rig, const Summary& summary, std::uint64_t count) {
        return rig.released == count && rig.outOfOrder == 0 && rig.wrongVerdicts == 0 &&
               decidedRecords(summary) == count;
    }

private slots:
    void eachLevelConfirmsWhatItPromises() {
        const auto agreement = [](CrossCheck level, std::uint64_t count) {
            Rig rig;
            useDevice(rig, level);
            return rig.run(count).agreement;
        };
        QCOMPARE(agreement(CrossCheck::Off, 2000).crossChecked(), 0U);
        QCOMPARE(agreement(CrossCheck::All, 12'000).confirmed(), 12'000U);
        QCOMPARE(agreement(CrossCheck::Auto, 10'000).confirmed(), 10'000U);
    }

    void onACurveTheLeadingCheckCatchesALie() {
        Rig rig;
        rig.pool = std::make_shared<Pool>(PoolSpec{.size = 99, .invalid = 0.1, .keyType = KeyType::P384});
        const auto flip = [](const Call& call) {
            if (call.number == 2)
                call.accepted.front() ^= 1;
        };
        useDevice(rig, CrossCheck::Auto, {.verify = flip});
        const Summary summary = rig.run(300);
        QVERIFY(allRight(rig, summary, 300));
        QCOMPARE(summary.agreement.disagreements(), 1U);
        QCOMPARE(shareOf(summary, "opencl:0").state, DeviceState::Wrong);
    }

    void theCrossCheckHashesForItself() {
        Rig rig;
        // Only on this curve does a pool keep its messages as text.
        rig.pool = std::make_shared<Pool>(PoolSpec{.size = 99, .invalid = 0.1, .keyType = KeyType::Ed25519});
        const auto refuseText = [&](const Call& call) {
            if (call.work.fromText)
                std::ranges::fill(call.accepted, 0);
        };
        useDevice(rig, CrossCheck::Auto, {.verify = refuseText, .takesText = true});
        const Summary summary = rig.run(2000);
        QVERIFY(allRight(rig, summary, 2000));
        QCOMPARE(shareOf(summary, "opencl:0").state, DeviceState::Wrong);
    }

    void theSampleGivesHalfOfEachRoundToRejectedRecords() {
        Rig rig;
        rig.devices["opencl:0"];
        pipeline::JobStats stats;
        pipeline::DeviceSet devices(rig.engines(), stats, {});
        pipeline::Reference reference{makeOpenSslEngine()};
        pipeline::ChunkState state;
        QVERIFY(repeatPool(rig.pool, rig.pool->size())->read(state.chunk, rig.pool->size(), {}));
        state.reset();
        const pipeline::DeviceIndex device = devices.add({.id = "opencl:0"});
        for (std::uint32_t attempt = 0; attempt < state.chunk.batch.size(); ++attempt)
            state.enter({&attempt, 1}, Bytes{rig.pool->valid(attempt)}, device);

        // The least work earns one round, and any round costs more than that.
        pipeline::CrossChecker(reference, devices, {}).checkSample(state, 1e-12);
        state.fold();
        QCOMPARE(state.contributions[device].agreement.bothRejected, 8U);
        QCOMPARE(state.contributions[device].agreement.bothAccepted, 8U);
    }

    void openSslNeverConfirmsItself() {
        Rig rig;
        rig.options = {.devices = {"openssl", "opencl:0"}, .crossCheck = CrossCheck::All};
        rig.devices["opencl:0"];
        const Summary summary = rig.run(2000);
        QCOMPARE(shareOf(summary, "openssl").agreement.crossChecked(), 0U);
        QCOMPARE(summary.agreement.confirmed(), 2000 - shareOf(summary, "openssl").records);
    }

    void oneFlippedAnswerIsCaughtAndPutRight_data() {
        QTest::addColumn<bool>("accepts");
        QTest::addColumn<bool>("checksAll");
        QTest::newRow("accepts, all") << true << true;
        QTest::newRow("rejects, all") << false << true;
        QTest::newRow("accepts, among the first of auto") << true << false;
    }
    void oneFlippedAnswerIsCaughtAndPutRight() {
        QFETCH(bool, accepts);
        QFETCH(bool, checksAll);
        Rig rig;
        const auto flip = [accepts](const Call& call) {
            if (call.number == 10)
                *std::ranges::find(call.accepted, !accepts) = accepts;
        };
        useDevice(rig, checksAll ? CrossCheck::All : CrossCheck::Auto, {.verify = flip});
        const Summary summary = rig.run(6000);
        QVERIFY(allRight(rig, summary, 6000));
        QVERIFY(summary.wrongAnswer);
        QCOMPARE(summary.agreement.onlyDeviceAccepted, accepts ? 1U : 0U);
        QCOMPARE(summary.agreement.onlyOpenSslAccepted, accepts ? 0U : 1U);
        QCOMPARE(shareOf(summary, "opencl:0").state, DeviceState::Wrong);
        QVERIFY(shareOf(summary, "openssl").records > 0);
        QVERIFY(mentions(summary.warnings, "rest on opencl:0 alone: 0."));
    }

    void theSampleCatchesADeviceThatStartsToAcceptEverything() {
        Rig rig;
        std::atomic<bool> dropped = false;
        // The job goes on until the device is dropped, however seldom a slow machine samples.
        std::optional<std::stop_callback<std::function<void()>>> onDrop;
        const auto lie = [&](const Call& call) {
            if (call.number == 0)
                onDrop.emplace(call.stop, [&] { dropped = true; });
            if (rig.released > 12'000)
                std::ranges::fill(call.accepted, 1);
        };
        useDevice(rig, CrossCheck::Auto, {.verify = lie});
        rig.onChunk = [&](std::size_t) {
            if (dropped)
                rig.stop.request_stop();
        };
        const Summary summary = rig.run(std::nullopt);
        const DeviceShare liar = shareOf(summary, "opencl:0");
        QVERIFY(summary.wrongAnswer && liar.agreement.onlyDeviceAccepted > 0);
        const std::uint64_t unconfirmed = liar.records - liar.agreement.confirmed();
        QVERIFY(rig.wrongVerdicts <= unconfirmed);
        QVERIFY(mentions(summary.warnings, "alone: " + std::to_string(unconfirmed) + "."));
    }

    void aPackThatIsCutDuringTheCrossCheckIsChangedInputAndNoWrongAnswer() {
        std::string table = "key,message,signature\n";
        for (int row = 0; row < 50; ++row)
            table += streams::signedText("alice,m,<hex:m>\n");
        const streams::Folder folder;
        const auto pack = folder.write("a.sigpack", streams::packOf(table, streams::withKeys()));
        Rig rig;
        useDevice(rig, CrossCheck::All, {.verify = [&](const Call&) { std::filesystem::resize_file(pack, 0); }});
        const Summary summary = runJob(*openInput({pack}, {}), rig.engines(), rig.options);
        QVERIFY(!summary.wrongAnswer && summary.warnings.empty());
        QVERIFY(mentions(summary.inputFailures, "changed while it was read"));
        QCOMPARE(summary.counts.of(Verdict::Valid), 0U);
    }

    void aFailedCanaryVoidsAllThatIsNotYetReleased() {
        Rig rig;
        std::atomic<bool> dropped = false;
        std::atomic<unsigned> lies = 0;
        // The sink holds the first chunk while later ones finish with wrong answers, until a canary fails.
        const auto lie = [&](const Call& call) {
            if (std::ranges::equal(call.work.batch.signature(call.work.batch[0]), rig.pool->signature(0)))
                return;
            while (rig.released == 0)
                std::this_thread::sleep_for(1ms);
            std::ranges::fill(call.accepted, 1);
            const unsigned turn = ++lies;
            if (turn == 4) {
                while (!call.stop.stop_requested())
                    std::this_thread::sleep_for(1ms);
                dropped = true;
            }
            if (turn == 5)
                throw WrongAnswer(Note("A canary died."));
        };
        useDevice(rig, CrossCheck::Off, {.verify = lie});
        rig.onChunk = [&](std::size_t) {
            while (!dropped)
                std::this_thread::sleep_for(1ms);
        };
        const Summary summary = rig.run(3000);
        QVERIFY(allRight(rig, summary, 3000));
        QVERIFY(summary.wrongAnswer && mentions(summary.warnings, "A canary died."));
        QCOMPARE(shareOf(summary, "opencl:0").records, 64U);
    }

    void aFailingDeviceHandsItsWorkOverWithOneWarning_data() {
        QTest::addColumn<QString>("when");
        for (const char* when : {"open", "prepare", "first call", "later call", "silent launch"})
            QTest::newRow(when) << when;
    }
    void aFailingDeviceHandsItsWorkOverWithOneWarning() {
        QFETCH(QString, when);
        const auto failIf = [](bool now) {
            if (now)
                throw EngineFailure(Note("The device is lost."));
        };
        const auto verify = [&](const Call& call) {
            if (call.number < (when == "first call" ? 0U : 8U))
                return;
            std::ranges::fill(call.accepted, 1);
            // One call runs into the engine's time limit, and the other must not need to.
            if (when == "silent launch" && call.number == 8)
                hangUntil(call.stop);
            failIf(true);
        };
        Rig rig;
        useDevice(rig, CrossCheck::Off,
                  {.open = [&](const std::stop_token&) { failIf(when == "open"); },
                   .prepare = [&](const std::stop_token&) { failIf(when == "prepare"); },
                   .verify = verify});
        const Summary summary = rig.run(4000);
        QVERIFY(allRight(rig, summary, 4000));
        QVERIFY(!summary.wrongAnswer);
        QCOMPARE(summary.warnings.size(), 1U);
        QVERIFY(mentions(summary.warnings, "The device is lost."));
        QCOMPARE(shareOf(summary, "opencl:0").state, DeviceState::Failed);
        QCOMPARE(shareOf(summary, "opencl:0").records > 0, when == "later call" || when == "silent launch");
    }

    void aFailedSelfTestCountsAsAWrongAnswer() {
        Rig rig;
        const Script faulty{.prepare = [](const std::stop_token&) { throw WrongAnswer(Note("It cannot add.")); }};
        useDevice(rig, CrossCheck::Off, faulty);
        rig.devices["simd"] = faulty;
        const Summary summary = rig.run(500);
        QVERIFY(allRight(rig, summary, 500) && summary.wrongAnswer);
        QCOMPARE(shareOf(summary, "openssl").records, 500U);
    }

    void anIncidentWarnsWithoutDroppingTheDevice() {
        Rig rig;
        useDevice(rig, CrossCheck::Off, {.incidents = {{Note("One variant was barred."), true}}});
        const Summary summary = rig.run(500);
        QVERIFY(summary.wrongAnswer && mentions(summary.warnings, "barred"));
        QCOMPARE(shareOf(summary, "opencl:0").records, 500U);
    }

    void aFallBackIsNeitherSilentNorCountedUnderTheDevice() {
        Rig rig;
        useDevice(rig, CrossCheck::Off, {.largestSizeClass = 0});
        const Summary summary = rig.run(500);
        QVERIFY(allRight(rig, summary, 500));
        QCOMPARE(shareOf(summary, "opencl:0").records, 0U);
        QVERIFY(mentions(summary.warnings, "opencl:0 cannot take"));
    }

    void withNoEngineLeftTheJobFails() {
        Rig rig;
        rig.devices["simd"].verify = [](const Call&) { throw EngineFailure(Note("Out of order.")); };
        rig.devices["openssl"] = rig.devices["simd"];
        QVERIFY_THROWS_EXCEPTION(Error, rig.run(500));
        QCOMPARE(rig.released.load(), 0U);
    }
};

SIGMILL_SUITE(TrustTest);

} // namespace sigmill::test

#include "trust_test.moc"
