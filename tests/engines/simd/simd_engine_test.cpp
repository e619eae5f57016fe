// The conformance suite tests the variants that this processor runs, with the tables that its few records earn. This
// one reaches the rest.
#include "crypto/curves/curve_cases.h"
#include "crypto/ecdsa/ecdsa.h"
#include "crypto/eddsa/eddsa.h"
#include "crypto/rsa/rsa_family.h"
#include "engines/conformance/cases.h"
#include "engines/simd/curves/curve_verifier.h"
#include "engines/simd/lane_variants.h"
#include "engines/simd/plain_lanes.h"
#include "engines/simd/simd_engine.h"
#include "support/suite.h"

#include <future>

namespace sigmill::test {
namespace {

LaneVariant plainVariant(const LaneArithmetic& arithmetic = plainIfmaArithmetic,
                         const LaneCurves& curves = plainIfmaCurves) {
    return {"plain", "", arithmetic, curves};
}

/// This processor's fastest, or else the plain one.
LaneVariant quickVariant() {
    const auto variants = runnableLaneVariants();
    return variants.empty() ? plainVariant() : variants.front();
}

/// Every key gets a table at once, unless its window is 0.
TablePolicy fixedWindows(unsigned key, unsigned generator) {
    TablePolicy policy{.keyLevels = {{0, key}}, .generatorLevels = {{0, generator}}};
    policy.keyLevels.resize(key != 0 ? 1 : 0);
    return policy;
}

Trial trialOf(Curve curve, const std::vector<KnownAnswer>& answers) {
    Trial trial(shapeOf(curve));
    for (const KnownAnswer& known : answers)
        trial.add(known.key, known.algorithm, known.signature, known.payload, known.valid,
                  "case " + std::to_string(trial.size()));
    return trial;
}

/// A pair of a valid attempt and a near miss, so many times under each key.
Trial ordinaryTrial(Curve curve, std::initializer_list<int> pairsOfKeys) {
    CurveCases cases(curve, testSeed());
    std::uint64_t index = 0;
    for (int pairs : pairsOfKeys) {
        for (const CurveTestKey signer = cases.signers.key(index++); pairs > 0; --pairs)
            cases.addPair(signer, usualAlgorithm(curve), digestSize(usualAlgorithm(curve).hash));
    }
    return trialOf(curve, cases.known);
}

void miscomputedPower(const LanePower& job) {
    plainIfmaArithmetic.power(job);
    job.result[0] ^= 1;
}

/// The second lane gives one verdict whatever it is asked. A table's trial takes only the first.
template <LaneVerdict verdict>
void stuckLane(const LaneVerification& job, void* scratch) {
    plainIfmaCurves.p256.verify(job, scratch);
    if (job.count > 1)
        job.verdicts[1] = verdict;
}

/// Spoils ten rows of the tables that have this window. In a single one, the trial's digit might be 0.
template <LaneCurve LaneCurves::*curve, unsigned spoiled>
void spoiledTable(const LanePoint& point, unsigned window, std::uint64_t* table, void* scratch) {
    const LaneCurve& sound = plainIfmaCurves.*curve;
    sound.makeTable(point, window, table, scratch);
    const std::size_t rowWords = sound.entryWords << (window - 1);
    for (std::size_t word = 20 * rowWords; window == spoiled && word < 30 * rowWords; word += sound.entryWords)
        table[word] ^= 1;
}

} // namespace

class SimdEngineTest : public QObject {
    Q_OBJECT

private slots:
    void splitProductsAreRightOnAnyProcessor() {
        const auto engine = makeSimdEngine(plainVariant(), {});
        for (const unsigned sizeClass : sizeClasses) {
            Trial trial({sizeClass, Scheme::Raw});
            carryHeavyOperands(trial);
            edgeResults(trial);
            QCOMPARE(trial.faultsOf(*engine).c_str(), "");
        }
    }

    void edgeCasesAreRightWithAndWithoutTables() {
        for (const Curve curve : fastCurves) {
            const Trial trial = trialOf(curve, curve == Curve::Ed25519 ? ed25519EdgeCases(testSeed(), 24)
                                                                       : ecdsaEdgeCases(curve, testSeed(), 24));
            std::vector<LaneVariant> variants = runnableLaneVariants();
            variants.push_back(plainVariant());
            for (const LaneVariant& variant : variants) {
                QCOMPARE(trial.faultsOf(*makeSimdEngine(variant, fixedWindows(0, 6))).c_str(), "");
                const auto engine = makeSimdEngine(variant, fixedWindows(4, 6));
                // A call builds only so many tables.
                for (int round = 0; round < 3; ++round)
                    QCOMPARE(trial.faultsOf(*engine).c_str(), "");
            }
        }
    }

    void everyWindowDecidesOrdinarySignaturesWithoutOpenSsl() {
        for (const Curve curve : fastCurves) {
            const Trial trial = ordinaryTrial(curve, {19});
            const auto attempts = trial.shuffled();
            for (const auto& [key, generator] : {std::pair(0U, 4U), {5U, 14U}, {6U, 7U}, {8U, 9U}, {12U, 10U}}) {
                TableCache cache(fixedWindows(key, generator));
                Bytes verdicts(attempts.size());
                verifyCurveInLanes(quickVariant().curves, cache, trial.work(attempts), verdicts, {});
                QCOMPARE(trial.faults(attempts, verdicts).c_str(), "");
                QCOMPARE(cache.bytesInUse() != 0, key != 0);
            }
        }
    }

    void threadsShareTablesWhileTheyGrowAndLeave() {
        const TablePolicy policy{.budget = 600'000,
                                 .idleRecords = 64,
                                 .keyLevels = {{8, 4}, {100, 6}},
                                 .generatorLevels = {{0, 4}, {500, 7}}};
        const auto engine = makeSimdEngine(quickVariant(), policy);
        std::vector<std::future<std::string>> threads;
        for (const Curve curve : {Curve::P256, Curve::Ed25519, Curve::P256, Curve::Ed25519})
            threads.push_back(std::async(std::launch::async, [&, curve] {
                const Trial trial = ordinaryTrial(curve, {1, 300, 2, 20, 3, 5, 5, 9, 1, 1, 40});
                return trial.faultsOf(*engine) + trial.faultsOf(*engine) + trial.faultsOf(*engine);
            }));
        for (auto& thread : threads)
            QCOMPARE(thread.get().c_str(), "");
    }

    void wrongArithmeticFailsItsSelfTestEveryTime() {
        LaneArithmetic faulty = plainIfmaArithmetic;
        faulty.power = miscomputedPower;
        const auto engine = makeSimdEngine(plainVariant(faulty), {});
        for (int round = 0; round < 2; ++round)
            QVERIFY_THROWS_EXCEPTION(WrongAnswer, engine->prepare({1024, Scheme::Pkcs1}, {}));
    }

    void aStuckLaneFailsTheSelfTest() {
        for (const auto verify :
             {stuckLane<LaneVerdict::Valid>, stuckLane<LaneVerdict::Invalid>, stuckLane<LaneVerdict::Undecided>}) {
            LaneCurves faulty = plainIfmaCurves;
            faulty.p256.verify = verify;
            const auto engine = makeSimdEngine(plainVariant(plainIfmaArithmetic, faulty), {});
            QVERIFY_THROWS_EXCEPTION(WrongAnswer, engine->prepare(shapeOf(Curve::P256), {}));
        }
    }

    void aWrongTableIsNeverUsed() {
        LaneCurves faulty = plainIfmaCurves;
        faulty.p256.makeTable = spoiledTable<&LaneCurves::p256, 5>;
        faulty.p384.makeTable = spoiledTable<&LaneCurves::p384, 5>;
        faulty.ed25519.makeTable = spoiledTable<&LaneCurves::ed25519, 5>;
        const LaneVariant variant = plainVariant(plainIfmaArithmetic, faulty);
        for (const Curve curve : fastCurves) {
            QVERIFY_THROWS_EXCEPTION(WrongAnswer,
                                     makeSimdEngine(variant, fixedWindows(0, 5))->prepare(shapeOf(curve), {}));
            const auto engine = makeSimdEngine(variant, {.keyLevels = {{40, 5}}});
            engine->prepare(shapeOf(curve), {});
            const Trial trial = ordinaryTrial(curve, {20});
            const auto attempts = trial.shuffled();
            Bytes accepted(attempts.size());
            for (int round = 0; round < 2; ++round)
                QVERIFY_THROWS_EXCEPTION(WrongAnswer, engine->verify(trial.work(attempts), accepted, {}));
        }
    }

    void whatItLacksIsRefused() {
        QVERIFY_THROWS_EXCEPTION(Error, makeSimdEngine("none"));
        for (const Scheme scheme : {Scheme::Pkcs1, Scheme::Ecdsa, Scheme::Eddsa})
            QVERIFY_THROWS_EXCEPTION(EngineFailure, makeSimdEngine(plainVariant(), {})->prepare({0, scheme}, {}));
    }
};

SIGMILL_SUITE(SimdEngineTest);

} // namespace sigmill::test

#include "simd_engine_test.moc"
