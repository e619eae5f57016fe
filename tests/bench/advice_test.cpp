#include "bench/advice.h"
#include "bench/estimate.h"
#include "support/suite.h"

#include <cmath>

namespace sigmill {

class AdviceTest : public QObject {
    Q_OBJECT

    static constexpr double hour = 3600;
    static constexpr double day = 24 * hour;

    /// Ten cores that read a token in 0.5 µs each, a GPU that waits for them but for RSA-4096, and a CPU engine.
    static BenchResults server() {
        BenchResults machine{{.cores = 10}};
        const auto add = [&](const char* device, KeyType keyType, unsigned bits, double memory, double file) {
            for (const Stage stage : {Stage::Memory, Stage::File})
                machine.results.push_back({.device = device,
                                           .gpu = device[0] == 'o',
                                           .keyType = keyType,
                                           .bits = bits,
                                           .keys = 16,
                                           .stage = stage,
                                           .perSecond = stage == Stage::File ? file : memory,
                                           .pool = fullPoolSize,
                                           .realistic = true,
                                           .readSeconds = stage == Stage::File ? 5e-7 : 0});
        };
        add("opencl:0", KeyType::Rsa, 2048, 1e8, 1e7);
        add("opencl:0", KeyType::Rsa, 4096, 5e6, 5e6);
        add("opencl:0", KeyType::P256, 256, 2e8, 1e7);
        add("simd", KeyType::Rsa, 2048, 2.5e6, 2e6);
        return machine;
    }

    /// 100 records on a machine that reads a token in 0.2 µs.
    static BenchResult ownFiles(std::vector<KeyShare> mix, double timesAToken = 1) {
        return {.pool = 100, .input = "mine", .readSeconds = 2e-7 * timesAToken, .profile = {std::move(mix), 2e-7}};
    }

private slots:
    void aCostIsTheCheaperOfRentingAndBuying() {
        struct Case {
            Price price;
            Need need;
            Cost cost;
        };
        for (const auto& [price, need, cost] : std::vector<Case>{{{2, {}}, {1}, {2}},
                                                                 {{2, {}}, {3.6e9}, {2}},
                                                                 {{2, {}}, {3.6e9 + 1}, {4}},
                                                                 {{2, 900}, {1e9}, {2}},
                                                                 {{{}, 900}, {1e9}, {900, true}},
                                                                 {{2, 900}, {1e9, hour, 12}, {24}},
                                                                 {{2, 900}, {1e9, hour, 365}, {300, true}},
                                                                 {{0, {}}, {1e9}, {0}}}) {
            const Cost found = costOf({1e6, false, price}, need).value_or(Cost{-1});
            QCOMPARE(found.amount, cost.amount);
            QCOMPARE(found.bought, cost.bought);
        }
        QVERIFY(!costOf({1e6}, {}) && !costOf({0, false, {1, 1}}, {}));
    }

    void theCheapestMeetsTheDeadlineAndHasAPrice() {
        const std::vector<Offer> offers{{1e5, false, {0.1}}, {1e6, false, {0.5}}, {1e7, true, {4}}, {1e8, true}};
        for (const auto& [need, cheapest] : std::vector<std::pair<Need, int>>{{{1e8, hour}, 0},
                                                                              {{1e9, hour}, 1},
                                                                              {{1e9, day}, 0},
                                                                              {{1e9, 300}, 2},
                                                                              {{1e11, hour}, -1},
                                                                              // The next job is due within the hour.
                                                                              {{1e9, day, 365 * 24}, 1},
                                                                              // Both cost 4.
                                                                              {{2.8e10, day}, 2}}) {
            const Offer* found = cheapestOffer(offers, need);
            QCOMPARE(found == nullptr ? -1 : found - offers.data(), cheapest);
        }
    }

    void aGpuPaysFromTheVolumeAboveWhichItStaysAhead() {
        struct Case {
            Price cpu;
            Offer gpu;
            double deadline;
            /// -1 for never.
            double volume;
            bool byPrice;
        };
        for (const auto& [cpu, gpu, deadline, volume, byPrice] : std::vector<Case>{
                 {{}, {1e7, true}, hour, 3.6e9, false},
                 {{}, {1e7, true, {4}}, 60, 6e7, false},
                 {{}, {5e5, true}, hour, -1, false},
                 {{1}, {1e7, true, {3.5}}, day, 3 * 3.6e9, true},
                 {{1}, {1e7, true, {3.5}}, hour, 3.6e9, true},
                 {{1}, {1e7, true, {0.5}}, day, 0, true},
                 // It is ahead from 7 hours of the CPU, behind as it begins its second hour, and then ahead for good.
                 {{1}, {1e7, true, {7.25}}, day, 21 * 3.6e9, true},
                 {{1}, {1e7, true, {{}, 20.5}}, day, 20 * 3.6e9, true},
                 {{1}, {5e5, true, {2}}, day, -1, true}}) {
            const GpuThreshold found = gpuThreshold(std::array{Offer{1e6, false, cpu}, gpu}, {.deadline = deadline});
            QCOMPARE(found.volume.value_or(-1), volume);
            QCOMPARE(found.byPrice, byPrice);
        }
    }

    void anEstimateFollowsTheMixAndTheReading() {
        const KeyShare rsa{KeyType::Rsa, 2048, 100};
        struct Case {
            BenchResult own;
            /// For a record on the GPU.
            double nanoseconds;
            Pace pace;
            std::size_t devices;
        };
        for (const auto& [own, nanoseconds, pace, devices] : std::vector<Case>{
                 {ownFiles({rsa}), 100, Pace::Reading, 2},
                 {ownFiles({{KeyType::Rsa, 1024, 100}}), 100, Pace::Reading, 2},
                 {ownFiles({rsa}, 3), 200, Pace::Reading, 2},
                 {ownFiles({{KeyType::Rsa, 3072, 100}}, 0.1), 200, Pace::Device, 2},
                 {ownFiles({{KeyType::Rsa, 4096, 50}, {KeyType::P256, 256, 50}}), 150, Pace::Device, 1}}) {
            const std::vector<Estimate> estimates = estimatesFor(own, server());
            QCOMPARE(estimates.size(), devices);
            QCOMPARE(std::round(1e9 / estimates.front().result.perSecond), nanoseconds);
            QCOMPARE(estimates.front().pace, pace);
        }
    }

    void aLargerKeyThanWasMeasuredCostsTheSquareOfItsSize() {
        // 500 ns from a file, of which 400 are arithmetic.
        const BenchResult simd = estimatesFor(ownFiles({{KeyType::Rsa, 4096, 100}}), server()).at(1).result;
        QCOMPARE(std::round(1e9 / simd.perSecond), 100.0 + 4 * 400);
    }

    void nothingIsEstimatedWithoutGrounds() {
        for (const BenchResult& own : {ownFiles({}), ownFiles({{KeyType::Rsa, 8192, 100}}),
                                       ownFiles({{KeyType::Rsa, 2048, 99}, {KeyType::Ed25519, 255, 1}})})
            QVERIFY(estimatesFor(own, server()).empty());
        BenchResults machine = server();
        machine.results[2].wrongAnswer = true;
        machine.results.back().realistic = false;
        QVERIFY(estimatesFor(ownFiles({{KeyType::Rsa, 2048, 100}}), machine).empty());
    }

    void thePaceIsWhatTakesMostOfTheTime() {
        const BenchResults machine = server();
        QCOMPARE(paceOf(machine.results[1], machine), Pace::Reading);
        QCOMPARE(paceOf(machine.results[3], machine), Pace::Device);
        QCOMPARE(paceOf(machine.results[7], machine), Pace::Device);
        for (const auto& [timesAToken, pace] : {std::pair{5.0, Pace::Device}, {50.0, Pace::Reading}}) {
            BenchResult own = ownFiles({}, timesAToken);
            own.perSecond = 9e5;
            QCOMPARE(paceOf(own, machine), pace);
        }
        QCOMPARE(paceOf({.perSecond = 1}, machine), Pace::Unknown);
    }
};

SIGMILL_SUITE(AdviceTest);

} // namespace sigmill

#include "advice_test.moc"
