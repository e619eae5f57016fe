#include "engines/conformance/trial.h"
#include "engines/opencl/rsa/layout.h"
#include "support/suite.h"

#include <functional>

namespace sigmill::test {

class ResidueTest : public QObject {
    Q_OBJECT

    using Residue = opencl::Residue;

    static bool standsFor(Residue residue, std::uint64_t number) {
        return static_cast<unsigned>(std::countr_zero(residue.value() ^ number)) >= residue.knownBits();
    }

    /// A residue, and the numbers below 64 that it stands for.
    struct SmallClass {
        Residue residue;
        std::vector<std::uint64_t> numbers;
    };

    static std::vector<SmallClass> smallClasses() {
        std::vector<SmallClass> classes;
        for (unsigned bits = 0; bits <= 4; ++bits) {
            for (std::uint64_t value = 0; value < 1U << bits; ++value) {
                classes.push_back({{value, bits}, {}});
                for (std::uint64_t number = value; number < 64; number += 1U << bits)
                    classes.back().numbers.push_back(number);
            }
        }
        for (std::uint64_t constant = 0; constant <= 12; ++constant)
            classes.push_back({constant, {constant}});
        return classes;
    }

    /// The residue must know exactly the low bits that all results share: more is wrong, and fewer is too weak.
    static bool isExact(Residue residue, const std::vector<std::uint64_t>& results) {
        std::uint64_t differing = 0;
        for (const std::uint64_t result : results)
            differing |= result ^ results.front();
        return standsFor(residue, results.front()) &&
               residue.knownBits() == static_cast<unsigned>(std::countr_zero(differing));
    }

    static bool isExactForAllPairs(auto operation) {
        const auto classes = smallClasses();
        for (const SmallClass& left : classes) {
            for (const SmallClass& right : classes) {
                std::vector<std::uint64_t> results;
                for (const std::uint64_t a : left.numbers)
                    for (const std::uint64_t b : right.numbers)
                        results.push_back(operation(a, b));
                if (!isExact(operation(left.residue, right.residue), results))
                    return false;
            }
        }
        return true;
    }

    /// A random formula, worked out on residues and on numbers that they stand for.
    static std::pair<Residue, std::uint64_t> randomFormula(std::mt19937_64& random, int depth) {
        if (depth == 0) {
            const std::uint64_t number = random() << random() % 64;
            return {{number, static_cast<unsigned>(random() % 80)}, number};
        }
        const auto [residue, number] = randomFormula(random, depth - 1);
        const auto [otherResidue, other] = randomFormula(random, depth - 1);
        const auto shift = static_cast<unsigned>(random() % (random() % 2 == 0 ? 64 : 8));
        switch (random() % 4) {
        case 0:
            return {residue + otherResidue, number + other};
        case 1:
            return {residue * otherResidue, number * other};
        case 2:
            return {residue << shift, number << shift};
        default:
            return {residue >> shift, number >> shift};
        }
    }

private slots:
    void sumsAgreeWithBruteForce() { QVERIFY(isExactForAllPairs(std::plus())); }
    void productsAgreeWithBruteForce() { QVERIFY(isExactForAllPairs(std::multiplies())); }

    void shiftsAgreeWithBruteForce() {
        for (const auto& [residue, numbers] : smallClasses()) {
            for (unsigned shift = 0; shift < 6; ++shift) {
                std::vector<std::uint64_t> up;
                std::vector<std::uint64_t> down;
                for (const std::uint64_t number : numbers) {
                    up.push_back(number << shift);
                    down.push_back(number >> shift);
                }
                QVERIFY(isExact(residue << shift, up));
                QVERIFY(isExact(residue >> shift, down));
            }
        }
    }

    void aMultipleIsOneForEveryNumber() {
        for (const auto& [residue, numbers] : smallClasses())
            for (std::uint64_t power = 1; power <= 32; power *= 2)
                QCOMPARE(residue.isMultipleOf(power),
                         std::ranges::all_of(numbers, [&](std::uint64_t number) { return number % power == 0; }));
    }

    void formulasThatWrapAroundClaimNothingFalse() {
        std::mt19937_64 random(testSeed());
        for (int round = 0; round < 20000; ++round) {
            const auto [residue, number] = randomFormula(random, 1 + round % 4);
            QVERIFY(standsFor(residue, number));
        }
    }

    void theLayoutsSectionsDoNotOverlap() {
        std::mt19937_64 random(testSeed());
        for (int round = 0; round < 2000; ++round) {
            const auto count = [&] { return static_cast<std::size_t>(1 + random() % 700); };
            const std::size_t words = sizeClasses.at(random() % sizeClasses.size()) / 32;
            const opencl::Layout layout{words, count(), count(), count(), count(), count()};
            QVERIFY(std::ranges::is_sorted(std::array{
                opencl::headerWords, layout.kind(0), layout.kind(layout.kinds), layout.tileKinds(),
                layout.tileKinds() + layout.tiles, layout.recordKeys(), layout.recordKeys() + layout.records,
                layout.keyTables(), layout.keyTables() + layout.keys, layout.modulus(0), layout.modulus(layout.keys),
                layout.signature(0), layout.signature(layout.records), layout.digest(0)}));
        }
    }
};

SIGMILL_SUITE(ResidueTest);

} // namespace sigmill::test

#include "residue_test.moc"
