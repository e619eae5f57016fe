#include "pipeline/sharing.h"
#include "support/suite.h"

namespace sigmill::test {

using pipeline::DeviceLoad;
using pipeline::Placement;

class SharingTest : public QObject {
    Q_OBJECT

    DeviceLoad gpu_;
    DeviceLoad simd_;
    DeviceLoad openSsl_;

    static pipeline::Slice choose(const std::vector<DeviceLoad>& contenders, std::size_t attempts = 32'768) {
        return pipeline::chooseSlice(contenders, {.attempts = attempts, .cores = 16, .lookAhead = 1'000'000});
    }

private slots:
    void init() {
        gpu_ = {.device = 0, .placement = Placement::Accelerator, .batchHint = {32'768, 4}, .rate = 100e6, .load = 1};
        simd_ = {.device = 1, .batchHint = {4096, 16}, .rate = 3.2e6, .load = 0.5};
        openSsl_ = {.device = 2, .batchHint = {1024, 16}, .rate = 0.5e6, .load = 0.1};
    }

    void theCoresOnlyReadWhileAQuickGpuKeepsUp() {
        gpu_.calls = 12;
        gpu_.backlog = 400'000;
        QCOMPARE(choose({simd_, gpu_, openSsl_}).device, gpu_.device);
        QCOMPARE(choose({simd_, gpu_, openSsl_}).attempts, 32'768U);
    }

    void theCpuTakesShortSlicesOfWhatAGpuHasNoRoomFor() {
        gpu_.rate = 10e6;
        gpu_.calls = 12;
        gpu_.backlog = 400'000;
        QCOMPARE(choose({openSsl_, gpu_, simd_}).device, simd_.device);
        QCOMPARE(choose({openSsl_, gpu_, simd_}).attempts, 1000U);
    }

    void aFewAttemptsAreNotWorthALaunchUnlessTheGpuIsNamed() {
        QCOMPARE(choose({openSsl_, gpu_, simd_}, 9).device, simd_.device);
        QCOMPARE(choose({openSsl_, gpu_, simd_}, 9).attempts, 9U);
        QCOMPARE(choose({openSsl_, gpu_, simd_}, 500).device, gpu_.device);
        gpu_.named = true;
        QCOMPARE(choose({openSsl_, gpu_, simd_}, 9).device, gpu_.device);
    }

    void aSlowGpuHelpsOnlyIfItAnswersInTime() {
        gpu_.rate = 1e6;
        QCOMPARE(choose({gpu_, simd_}).device, gpu_.device);
        gpu_.rate = 0.1e6;
        QCOMPARE(choose({gpu_, simd_}).device, simd_.device);
    }

    void theCoresGoToTheQuickestEngineUnlessOthersAreNamed() {
        QCOMPARE(choose({openSsl_, simd_}).device, simd_.device);
        openSsl_.named = simd_.named = true;
        QCOMPARE(choose({openSsl_, simd_}).device, openSsl_.device);
    }

    void aLoserIsTriedAgainNowAndThen() {
        openSsl_.load = 0.001;
        const pipeline::Slice slice = choose({gpu_, openSsl_});
        QVERIFY(slice.trial && slice.device == openSsl_.device && slice.attempts < 200);
        openSsl_.calls = 1;
        QCOMPARE(choose({gpu_, openSsl_}).device, gpu_.device);
    }

    void untriedDevicesSplitASmallJob() {
        gpu_.rate = simd_.rate = openSsl_.rate = 0;
        QCOMPARE(choose({gpu_, simd_, openSsl_}, 9).attempts, 3U);
        QCOMPARE(choose({gpu_, simd_, openSsl_}, 1).attempts, 1U);
    }

    void twoFullGpusShareByWhoFinishesFirst() {
        gpu_.calls = 4;
        gpu_.backlog = 4'000'000;
        DeviceLoad other = gpu_;
        other.device = 3;
        other.rate = 50e6;
        other.backlog = 1'000'000;
        QCOMPARE(choose({gpu_, other}).device, other.device);
        other.backlog = 3'000'000;
        QCOMPARE(choose({gpu_, other}).device, gpu_.device);
    }
};

SIGMILL_SUITE(SharingTest);

} // namespace sigmill::test

#include "sharing_test.moc"
