// Holds every variant of every engine against answers that OpenSSL confirms. subjects.h says how to choose them.
#include "engines/conformance/cases.h"
#include "engines/conformance/subjects.h"
#include "support/suite.h"

#include <algorithm>
#include <atomic>
#include <future>

#define VERIFY_NO_FAULTS(expression)                                                                                   \
    do {                                                                                                               \
        const std::string faults = (expression);                                                                       \
        QVERIFY2(faults.empty(), faults.c_str());                                                                      \
    } while (false)

namespace sigmill::test {

class ConformanceTest : public QObject {
    Q_OBJECT

    using ShapeFilter = bool (*)(Shape);
    static bool isRsa(Shape shape) { return shape.family() == Family::Rsa; }
    static bool isCurve(Shape shape) { return !isRsa(shape); }
    static bool isRaw(Shape shape) { return shape.scheme == Scheme::Raw; }
    static bool isPadded(Shape shape) { return isRsa(shape) && !isRaw(shape); }
    static bool isUsualRaw(Shape shape) { return shape == Shape{2048, Scheme::Raw}; }
    static bool isUsual(Shape shape) { return shape == Shape{2048, Scheme::Pkcs1} || isCurve(shape); }

    struct Row {
        const Subject* subject;
        Shape shape;
    };

    std::vector<Subject> subjects_;
    /// Ordered by shape, so that the subjects take their turns on one trial.
    std::vector<Row> rows_;
    std::unique_ptr<Trial> trial_;
    Cases trialCases_ = nullptr;

    void addRows(ShapeFilter wanted) {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < rows_.size(); ++index)
            if (const auto [subject, shape] = rows_[index]; wanted(shape))
                QTest::addRow("%s/%u/%s", subject->name.c_str(), shape.sizeClass, name(shape.scheme).data()) << index;
    }

    const Row& row() const {
        QFETCH(const std::size_t, index);
        return rows_[index];
    }

    Engine& engine() const { return *row().subject->engine; }

    const Trial& trial(Cases cases) {
        if (cases != trialCases_ || trial_->shape != row().shape) {
            trial_ = std::make_unique<Trial>(row().shape);
            trialCases_ = cases;
            cases(*trial_);
        }
        return *trial_;
    }

    Cases usualCases() const { return isCurve(row().shape) ? fewCurveKeys : fewKeys; }

    void run(Cases cases) {
        QVERIFY(trial(cases).size() > 0);
        VERIFY_NO_FAULTS(trial(cases).faultsOf(engine()));
    }

    /// For work that every variant takes, so that none passes by leaving it to another.
    void runOnOwnVariant(Cases cases) {
        run(cases);
        if (row().shape.sizeClass == 2048 && !QTest::currentTestFailed())
            QCOMPARE(engine().variant(trial(cases).work(trial(cases).shuffled())).c_str(),
                     row().subject->variant.c_str());
    }

private slots:
    void initTestCase() {
        try {
            subjects_ = openSubjects();
        } catch (const Error& error) {
            QFAIL(error.what());
        }
        for (const Subject& subject : subjects_) {
            QVERIFY2(!subject.shapes.empty(), subject.name.c_str());
            for (const Shape shape : subject.shapes)
                rows_.push_back({&subject, shape});
        }
        std::ranges::stable_sort(rows_, {}, &Row::shape);
    }

    /// On all cores, which spares the tests below the wait for one build after another.
    void everyShapePassesItsSelfTest() {
        std::atomic<std::size_t> next = 0;
        const auto prepareSome = [&] {
            std::string failures;
            for (std::size_t index = next++; index < rows_.size(); index = next++) {
                const auto [subject, shape] = rows_[index];
                try {
                    subject->engine->prepare(shape, {});
                } catch (const Error& error) {
                    failures +=
                        Note("\n  %1/%2/%3: %4", subject->name, shape.sizeClass, name(shape.scheme), error.what())
                            .english();
                }
            }
            return failures;
        };
        std::vector<std::future<std::string>> workers(std::max(1U, std::thread::hardware_concurrency()));
        std::ranges::generate(workers, [&] { return std::async(std::launch::async, prepareSome); });
        for (auto& worker : workers)
            VERIFY_NO_FAULTS(worker.get());
    }

    void carriesPropagate_data() { addRows(isRaw); }
    void carriesPropagate() { run(carryHeavyOperands); }

    void carriesPropagateUnderFewKeys_data() { addRows(isUsualRaw); }
    void carriesPropagateUnderFewKeys() { runOnOwnVariant(carryHeavyOperandsUnderFewKeys); }

    void powersAreFullyReduced_data() { addRows(isRaw); }
    void powersAreFullyReduced() { run(edgeResults); }

    void moduliOfAnyLengthWork_data() { addRows(isRaw); }
    void moduliOfAnyLengthWork() { run(boundaryLengths); }

    void exponentsOfAnyLengthWork_data() { addRows(isRaw); }
    void exponentsOfAnyLengthWork() { run(exponentLengths); }

    void hashesAndLengthsMixFreely_data() { addRows(isRsa); }
    void hashesAndLengthsMixFreely() { run(everyHashAndLength); }

    void everySingleBitChangeIsRejected_data() { addRows(isRsa); }
    void everySingleBitChangeIsRejected() { run(singleBitChanges); }

    void eachSchemeKeepsItsRules_data() { addRows(isPadded); }
    void eachSchemeKeepsItsRules() { run(schemeRules); }

    void manyAttemptsShareFewKeys_data() { addRows(isRsa); }
    void manyAttemptsShareFewKeys() { runOnOwnVariant(fewKeys); }

    void everySignatureMayBringItsKey_data() { addRows(isRsa); }
    void everySignatureMayBringItsKey() { run(manyKeys); }

    void constructedCurveCasesGetTheirAnswers_data() { addRows(isCurve); }
    void constructedCurveCasesGetTheirAnswers() {
        run(curveEdgeCases);
        if (row().subject->variant == "openssl")
            return;
        // Keys that recur get tables, and wider ones as they go on, so the same cases meet each path.
        const Trial& cases = trial(curveEdgeCases);
        std::vector<std::uint32_t> repeated = cases.shuffled();
        for (int round = 0; round < (testsAllShapes() ? 6 : 1); ++round) {
            const std::vector<std::uint32_t> before = repeated;
            repeated.insert(repeated.end(), before.begin(), before.end());
            VERIFY_NO_FAULTS(cases.faultsOf(engine(), repeated));
        }
    }

    void everySingleBitChangeIsRejectedOnACurve_data() { addRows(isCurve); }
    void everySingleBitChangeIsRejectedOnACurve() { run(curveSingleBitChanges); }

    void manyAttemptsShareFewCurveKeys_data() { addRows(isCurve); }
    void manyAttemptsShareFewCurveKeys() { run(fewCurveKeys); }

    void everySignatureMayBringItsCurveKey_data() { addRows(isCurve); }
    void everySignatureMayBringItsCurveKey() { run(manyCurveKeys); }

    void workMayHaveAnySize_data() { addRows(isUsual); }
    void workMayHaveAnySize() {
        const Trial& pool = trial(usualCases());
        const auto all = pool.shuffled();
        VERIFY_NO_FAULTS(pool.faultsOf(engine(), {}));
        // The first attempts share a key, so they fill work-groups of any size exactly, and then by one more.
        std::vector sorted = all;
        std::ranges::sort(sorted);
        for (std::size_t group = 1; group <= 512; group *= 2)
            for (const std::size_t count : {group, group + 1})
                VERIFY_NO_FAULTS(pool.faultsOf(engine(), std::span(sorted).first(count)));
        std::vector<std::uint32_t> repeated(2 * engine().batchHint(pool.shape).attempts + 1);
        for (std::size_t place = 0; place < repeated.size(); ++place)
            repeated[place] = all[(place + place / all.size()) % all.size()];
        VERIFY_NO_FAULTS(pool.faultsOf(engine(), repeated));
    }

    void callsFromManyThreadsKeepTheirAnswersApart_data() { addRows(isUsual); }
    void callsFromManyThreadsKeepTheirAnswersApart() {
        const Trial& pool = trial(usualCases());
        const auto all = pool.shuffled();
        std::vector<std::future<std::string>> calls;
        for (std::size_t call = 0; call < 6; ++call)
            calls.push_back(std::async(std::launch::async, [&, call, &shared = engine()] {
                return pool.faultsOf(shared, std::span(all).subspan(101 * call, all.size() / 2));
            }));
        for (auto& call : calls)
            VERIFY_NO_FAULTS(call.get());
    }

    void aStoppedCallLeavesTheEngineUsable_data() { addRows(isUsual); }
    void aStoppedCallLeavesTheEngineUsable() {
        const Trial& pool = trial(usualCases());
        const auto all = pool.shuffled();
        Bytes accepted(all.size());
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Stopped, engine().verify(pool.work(all), accepted, stop.get_token()));
        run(usualCases());
    }

    void residentWorkGivesItsAnswersEveryTime_data() { addRows(isUsual); }
    void residentWorkGivesItsAnswersEveryTime() {
        const Trial& pool = trial(usualCases());
        const auto all = pool.shuffled();
        const Work work = pool.work(all);
        const auto resident = engine().makeResident(work, {});
        QCOMPARE(resident != nullptr, engine().device().isOpenCl());
        for (int round = 0; resident && round < 2; ++round) {
            Bytes accepted(all.size(), 2);
            QVERIFY(resident->run(accepted, {}) > 0);
            VERIFY_NO_FAULTS(pool.faults(all, accepted));
        }
    }
};

SIGMILL_SUITE(ConformanceTest);

} // namespace sigmill::test

#include "conformance_test.moc"
