#include "engines/openssl/openssl_engine.h"
#include "input/reading.h"
#include "pipeline/rig.h"
#include "run/engines.h"
#include "support/suite.h"

#include <algorithm>
#include <thread>

namespace sigmill::test {

using namespace std::chrono_literals;

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void everyRecordIsReleasedOnceAndInOrder_data() {
        QTest::addColumn<QStringList>("devices");
        QTest::addColumn<quint64>("count");
        for (const QString devices : {"auto", "all", "openssl", "opencl:0", "opencl:0,opencl:1,openssl"})
            for (const quint64 count : {0U, 1U, 65U, 5000U})
                QTest::addRow("%s %llu", qPrintable(devices), count) << devices.split(',') << count;
    }
    void everyRecordIsReleasedOnceAndInOrder() {
        QFETCH(QStringList, devices);
        QFETCH(quint64, count);
        Rig rig;
        rig.devices["opencl:0"].verify = [](const Call& call) { std::this_thread::sleep_for(call.number % 3 * 2ms); };
        rig.devices["opencl:1"].kind = DeviceKind::Cpu;
        for (const QString& id : devices)
            rig.options.devices.push_back(id.toStdString());
        const Summary summary = rig.run(count);
        QCOMPARE(rig.released.load(), count);
        QCOMPARE(rig.outOfOrder + rig.wrongVerdicts, 0U);
        QCOMPARE(summary.counts.records(), count);
        QCOMPARE(decidedRecords(summary), count);
        QCOMPARE(summary.inputBytes, count);
        QVERIFY(summary.warnings.empty() && !summary.interrupted && !summary.wrongAnswer);
    }

    void aNamedDeviceIsWaitedForEvenInASmallJob() {
        Rig rig;
        rig.devices["opencl:0"].prepare = [](const std::stop_token&) { std::this_thread::sleep_for(50ms); };
        rig.options.devices = {"openssl", "opencl:0", "opencl:0"};
        const Summary summary = rig.run(2);
        QCOMPARE(summary.devices.size(), 2U);
        QCOMPARE(shareOf(summary, "opencl:0").records, 1U);
        QCOMPARE(shareOf(summary, "opencl:0").name, "Scripted opencl:0");
        QCOMPARE(shareOf(summary, "opencl:0").variant, "scripted");
    }

    void aDeviceThatNeverGetsReadyHoldsNothingUpUnlessAwaited_data() {
        QTest::addColumn<bool>("named");
        QTest::newRow("all") << false;
        QTest::newRow("named") << true;
    }
    void aDeviceThatNeverGetsReadyHoldsNothingUpUnlessAwaited() {
        QFETCH(bool, named);
        Rig rig;
        rig.devices["opencl:0"].prepare = hangUntil;
        rig.options.devices = named ? std::vector<std::string>{"opencl:0", "openssl"} : std::vector<std::string>{"all"};
        rig.options.waitForDevices = !named;
        const Summary summary = rig.run(3000);
        QCOMPARE(decidedRecords(summary), 3000U);
        QCOMPARE(shareOf(summary, "opencl:0").records, 0U);
        QVERIFY(summary.warnings.empty());
    }

    void adviceOnDriversIsGivenOnlyWhereNoGpuWorks() {
        for (const DeviceKind kind : {DeviceKind::Cpu, DeviceKind::Gpu}) {
            Rig rig;
            rig.devices["opencl:0"].kind = kind;
            rig.advice = {Note("Install a driver.")};
            rig.options.devices = {"all"};
            QCOMPARE(mentions(rig.run(100).remarks, "Install a driver."), kind == DeviceKind::Cpu);
        }
    }

    void aKeptEngineIsOpenedAnewOnlyForAnotherVariant() {
        Rig rig;
        rig.devices["opencl:0"];
        const EngineSource kept = KeptEngines(rig.engines()).source();
        const auto usual = kept.open("opencl:0", "", {});
        QVERIFY(kept.open("opencl:0", "", {}) == usual);
        const auto forced = kept.open("opencl:0", "other", {});
        QVERIFY(forced != usual && kept.open("opencl:0", "other", {}) == forced);
        QVERIFY(kept.open("opencl:0", "", {}) != forced);
    }

    void autoLeavesOpenClAloneInAShortJob() {
        Rig rig;
        rig.devices["opencl:0"];
        rig.run(1);
        QCOMPARE(rig.listings.load(), 0U);
    }

    void autoBringsInAGpuOnceAJobLasts() {
        Rig rig;
        // It opens only once the CPU has decided records without it.
        rig.devices["opencl:0"].open = [&](const std::stop_token&) { rig.released.wait(0); };
        rig.onChunk = [&](std::size_t) { rig.released.notify_all(); };
        rig.devices["opencl:0"].verify = [&](const Call& call) {
            if (call.number == 5)
                rig.stop.request_stop();
        };
        const Summary summary = rig.run(UINT64_MAX / 2);
        QVERIFY(!summary.devices.front().id.starts_with("opencl"));
        // On Arm, OpenSSL joins at any time if a timing finds it quicker than simd.
        QVERIFY(std::ranges::any_of(summary.devices, [](const auto& device) {
            return !device.id.starts_with("opencl") && device.records > 0;
        }));
        QVERIFY(std::ranges::any_of(summary.devices, [](const auto& device) { return device.id == "opencl:0"; }));
        QCOMPARE(rig.outOfOrder + rig.wrongVerdicts, 0U);
    }

    void aDeviceGetsAsManyCallsAtOnceAsItAsksFor() {
        constexpr unsigned calls = 6;
        Rig rig;
        std::atomic<unsigned> waiting = 0;
        rig.devices["opencl:0"] = {.batchHint = {64, calls}, .verify = [&](const Call& call) {
                                       if (++waiting == calls)
                                           rig.stop.request_stop();
                                       hangUntil(call.stop);
                                   }};
        rig.options = {.devices = {"opencl:0"}, .cores = 1};
        QVERIFY(rig.run(std::nullopt).interrupted);
        QVERIFY(waiting >= calls);
    }

    void readingNeverRunsFarAheadOfTheConsumer() {
        Rig rig;
        std::atomic<std::uint64_t> verified = 0;
        rig.devices["opencl:0"].verify = [&](const Call& call) { verified += call.work.attempts.size(); };
        rig.options = {.devices = {"opencl:0"}, .crossCheck = CrossCheck::Off, .cores = 2};
        std::uint64_t longestLead = 0;
        Chunk chunk;
        readPool(*rig.pool, 0, 1, chunk);
        rig.onChunk = [&](std::size_t records) {
            // Four times the device's work for each chunk makes the consumer the slower on any machine.
            std::vector<std::uint32_t> attempts(4 * records);
            Bytes accepted(attempts.size());
            if (!attempts.empty())
                makeOpenSslEngine()->verify({chunk.batch, {1024}, attempts}, accepted, {});
            longestLead = std::max(longestLead, verified - rig.released);
        };
        rig.run(24'000);
        QVERIFY2(longestLead < 10'000, std::to_string(longestLead).c_str());
    }

    void aStopLeavesTheCountsOfWhatWasReleased() {
        Rig rig;
        rig.onChunk = [&](std::size_t) {
            if (rig.released > 2000)
                rig.stop.request_stop();
        };
        const Summary summary = rig.run(std::nullopt);
        QVERIFY(summary.interrupted);
        QCOMPARE(summary.counts.records(), rig.released.load());
        QCOMPARE(decidedRecords(summary), rig.released.load());
        std::uint64_t byKey = 0;
        for (const KeyCounts& key : summary.byKey)
            byKey += key.records();
        QCOMPARE(byKey, rig.released.load());
    }

    void aStopEndsTheWaitForADevice() {
        Rig rig;
        rig.devices["opencl:0"].open = [&](const std::stop_token& halt) {
            rig.stop.request_stop();
            hangUntil(halt);
        };
        rig.options.devices = {"opencl:0"};
        const Summary summary = rig.run(100);
        QVERIFY(summary.interrupted && summary.warnings.empty());
        QCOMPARE(rig.released.load(), 0U);
    }

    void whatTheConsumerThrowsEndsTheJob() {
        Rig rig;
        unsigned calls = 0;
        rig.onChunk = [&](std::size_t) {
            ++calls;
            throw Error(Note("The disk is full."));
        };
        QVERIFY_THROWS_EXCEPTION(Error, rig.run(std::nullopt));
        QCOMPARE(calls, 1U);
    }

    void anUnknownDeviceIsRefusedBeforeAnyVerdict() {
        Rig rig;
        rig.options.devices = {"openssl", "abacus"};
        QVERIFY_THROWS_EXCEPTION(UsageError, rig.run(100));
        QCOMPARE(rig.released.load(), 0U);
    }

    void theWatchSeesTheRunFromItsStartToItsEnd() {
        Rig rig;
        std::vector<std::uint64_t> seen;
        rig.options.watch = [&](const Progress& progress) { seen.push_back(progress.counts.records()); };
        const Summary summary = rig.run(20'000);
        QVERIFY(seen.size() > 1 && std::ranges::is_sorted(seen));
        QCOMPARE(seen.back(), 20'000U);
        QVERIFY(summary.openSslRate > 0);
    }

    void theSummaryListsTheFirstFailuresAndTheBusiestKeys() {
        Rig rig;
        rig.pool = std::make_shared<Pool>(PoolSpec{.size = 150, .bits = 512, .keyCount = 149, .invalid = 0.9});
        const Summary summary = rig.run(1500);
        QCOMPARE(summary.failures.size(), Summary::maxFailures);
        QVERIFY(std::ranges::is_sorted(summary.failures, {}, &Row::line));
        QCOMPARE(summary.byKey.size(), Summary::maxKeys);
        QCOMPARE(summary.byKey[0].key, Pool::keyName(0));
        QCOMPARE(summary.byKey[0].records(), 20U);
        QCOMPARE(summary.byKey[1].records(), 10U);
        QVERIFY(mentions(summary.remarks, "under 2048 bits"));
    }

    void theSummaryKeepsOnlyTheStartOfVeryLongNames() {
        const std::string name(5000, 'x');
        const streams::Folder folder;
        const std::string numbers = std::string(128, 'f') + ",3";
        const auto input = openInput(
            {folder.write("t.csv", "id,key,n,e,message,sig\n" + name + ',' + name + ',' + numbers + ",m,00\n")}, {});
        Rig rig;
        const Summary summary = runJob(*input, rig.engines(), {.devices = {"openssl"}});
        const std::string start = name.substr(0, 1024) + "...";
        QCOMPARE(summary.failures.at(0).id, start);
        QCOMPARE(summary.failures.at(0).key, start);
        QCOMPARE(summary.byKey.at(0).key, start);
    }

    void onlyTheFirstThousandInvalidRecordsAreDiagnosed() {
        Rig rig;
        rig.pool = std::make_shared<Pool>(PoolSpec{.size = 20, .bits = 512, .invalid = 1});
        rig.options.explain = true;
        const Summary summary = rig.run(1200);
        QCOMPARE(rig.wrongVerdicts, 0U);
        QCOMPARE(summary.counts.of(Verdict::Invalid), 1200U);
        QCOMPARE(summary.counts.byReason[static_cast<std::size_t>(Reason::Mismatch)], 200U);
        QVERIFY(summary.failures.back().reason != Reason::Mismatch);
        QVERIFY(mentions(summary.remarks, "first 1,000"));
    }
};

SIGMILL_SUITE(JobTest);

} // namespace sigmill::test

#include "job_test.moc"
