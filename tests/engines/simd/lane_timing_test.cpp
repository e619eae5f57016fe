// The choice between the simd engine and OpenSSL, over lanes that are made far slower or far quicker than any OpenSSL.
#include "bench/pool_input.h"
#include "engines/simd/curves/table_cache.h"
#include "engines/simd/lane_variants.h"
#include "engines/simd/plain_lanes.h"
#include "engines/simd/simd_engine.h"
#include "pipeline/job.h"
#include "support/suite.h"

#include <algorithm>
#include <thread>

namespace sigmill::test {
namespace {

/// `Instant` lanes compute nothing, so their answers are wrong.
enum class Pace : std::uint8_t { Own, Slow, Instant };

std::atomic<Pace> rsaPace;
std::atomic<Pace> curvePace;
std::atomic<unsigned> pacedCalls;

void pacedPower(const LanePower& job) {
    ++pacedCalls;
    if (rsaPace == Pace::Slow)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    if (rsaPace != Pace::Instant)
        plainIfmaArithmetic.power(job);
}

template <LaneCurve LaneCurves::*curve>
void pacedVerify(const LaneVerification& job, void* scratch) {
    ++pacedCalls;
    if (curvePace == Pace::Slow)
        std::this_thread::sleep_for(job.count * std::chrono::milliseconds(10));
    if (curvePace == Pace::Instant)
        std::fill_n(job.verdicts, job.count, LaneVerdict::Valid);
    else
        (plainIfmaCurves.*curve).verify(job, scratch);
}

} // namespace

class LaneTimingTest : public QObject {
    Q_OBJECT

    LaneArithmetic arithmetic_ = plainIfmaArithmetic;
    LaneCurves curves_ = plainIfmaCurves;
    std::shared_ptr<Engine> engine_;

    /// The devices that decided any of a job's records, whose counts must be right.
    QStringList deciders(const PoolSpec& spec, const std::string& device) {
        Catalog catalog;
        const EngineSource engines{[](const std::stop_token&) { return DeviceList(); },
                                   [&](const std::string& id, const std::string& variant, const std::stop_token& stop) {
                                       return id == simdId ? engine_ : catalog.open(id, variant, stop);
                                   }};
        const auto pool = std::make_shared<Pool>(spec);
        const Summary summary =
            runJob(*repeatPool(pool, spec.size), engines, {.devices = {device}, .crossCheck = CrossCheck::Off});
        QStringList ids;
        if (summary.counts.of(Verdict::Valid) != spec.size || !summary.warnings.empty())
            ids << "a fault";
        for (const DeviceShare& share : summary.devices)
            if (share.records != 0)
                ids << QString::fromStdString(share.id);
        return ids;
    }

private slots:
    void init() {
        rsaPace = curvePace = Pace::Own;
        pacedCalls = 0;
        arithmetic_.power = pacedPower;
        curves_.p256.verify = pacedVerify<&LaneCurves::p256>;
        curves_.p384.verify = pacedVerify<&LaneCurves::p384>;
        engine_ = makeSimdEngine({"paced", "", arithmetic_, curves_, true}, {});
    }

    void eachSizeClassAndCurveIsTimedOnce() {
        rsaPace = curvePace = Pace::Slow;
        QVERIFY(engine_->trailsOpenSsl({1024, Scheme::Pkcs1}, {}));
        QVERIFY(engine_->trailsOpenSsl(shapeOf(Curve::P256), {}));
        rsaPace = curvePace = Pace::Instant;
        QVERIFY(!engine_->trailsOpenSsl({4096, Scheme::Pkcs1}, {}));
        QVERIFY(!engine_->trailsOpenSsl(shapeOf(Curve::P384), {}));

        pacedCalls = 0;
        QVERIFY(engine_->trailsOpenSsl({1024, Scheme::Pss}, {}));
        QVERIFY(engine_->trailsOpenSsl(shapeOf(Curve::P256), {}));
        QVERIFY(!engine_->trailsOpenSsl(shapeOf(Curve::P384), {}));
        QCOMPARE(pacedCalls.load(), 0U);
    }

    void onlyNeonIsTimed() {
        for (const LaneVariant& variant : runnableLaneVariants())
            QCOMPARE(variant.needsTiming, variant.name == "neon");
        rsaPace = Pace::Slow;
        QVERIFY(!makeSimdEngine({"paced", "", arithmetic_, curves_}, {})->trailsOpenSsl({1024, Scheme::Pkcs1}, {}));
        QCOMPARE(pacedCalls.load(), 0U);
    }

    void autoTakesTheQuickerForEachShape() {
        SIGMILL_NEEDS_SIMD();
        rsaPace = Pace::Slow;
        QCOMPARE(deciders({.size = 8, .bits = 1024, .keyCount = 1}, "auto"), QStringList{"openssl"});
        curvePace = Pace::Instant;
        QVERIFY(!engine_->trailsOpenSsl(shapeOf(Curve::P384), {}));
        curvePace = Pace::Own;
        QCOMPARE(deciders({.size = 8, .keyCount = 1, .keyType = KeyType::P384}, "auto"), QStringList{"simd"});
    }

    void slowLanesRunWhenTheyAreAskedFor() {
        SIGMILL_NEEDS_SIMD();
        rsaPace = Pace::Slow;
        QVERIFY(engine_->trailsOpenSsl({1024, Scheme::Pkcs1}, {}));
        QCOMPARE(deciders({.size = 8, .bits = 1024, .keyCount = 1}, "simd"), QStringList{"simd"});
        QCOMPARE(deciders({.size = 8, .bits = 1024, .keyCount = 1}, "all"), QStringList({"simd", "openssl"}));
    }
};

SIGMILL_SUITE(LaneTimingTest);

} // namespace sigmill::test

#include "lane_timing_test.moc"
