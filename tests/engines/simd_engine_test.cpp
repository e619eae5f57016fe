// The conformance suite tests the variants that this processor runs. This one reaches the rest.
#include "engines/conformance/cases.h"
#include "engines/simd/montgomery.h"
#include "engines/simd/simd_engine.h"
#include "support/suite.h"

namespace sigmill::test {
namespace {

/// One lane of what IFMA's instructions do, in plain C++.
struct PlainIfmaLane {
    using Vector = std::uint64_t;
    static constexpr std::size_t tile = 10;
    static constexpr std::size_t strip = 5;
    static constexpr Vector mask = (Vector{1} << 52) - 1;

    static Vector lowProduct(Vector a, Vector b) { return a * b & mask; }

    static void multiplyAdd(Vector& low, Vector& high, Vector a, Vector b) {
        low += lowProduct(a, b);
        high += static_cast<Vector>(__uint128_t{a & mask} * (b & mask) >> 52);
    }
};

constexpr LaneArithmetic plainIfma = arithmeticOver<PlainIfmaLane>(52);

void miscomputedPower(const LanePower& job) {
    plainIfma.power(job);
    job.result[0] ^= 1;
}

} // namespace

class SimdEngineTest : public QObject {
    Q_OBJECT

private slots:
    void splitProductsAreRightOnAnyProcessor() {
        const auto engine = makeSimdEngine("plain", plainIfma);
        for (const unsigned sizeClass : sizeClasses) {
            Trial trial({sizeClass, Scheme::Raw});
            carryHeavyOperands(trial);
            edgeResults(trial);
            QCOMPARE(trial.faultsOf(*engine).c_str(), "");
        }
    }

    void wrongArithmeticFailsItsSelfTestEveryTime() {
        LaneArithmetic faulty = plainIfma;
        faulty.power = miscomputedPower;
        const auto engine = makeSimdEngine("faulty", faulty);
        for (int round = 0; round < 2; ++round)
            QVERIFY_THROWS_EXCEPTION(WrongAnswer, engine->prepare({1024, Scheme::Pkcs1}, {}));
    }

    void whatItLacksIsRefused() {
        QVERIFY_THROWS_EXCEPTION(Error, makeSimdEngine("none"));
        QVERIFY_THROWS_EXCEPTION(EngineFailure, makeSimdEngine("plain", plainIfma)->prepare({0, Scheme::Pkcs1}, {}));
    }
};

SIGMILL_SUITE(SimdEngineTest);

} // namespace sigmill::test

#include "crypto/rsa/rsa_family.h"
#include "simd_engine_test.moc"
