// The layers of the curve kernels, one by one, under every variant that the first OpenCL device takes.
#include "crypto/curves/curve_cases.h"
#include "engines/conformance/cases.h"
#include "engines/opencl/curves/table_keeper.h"
#include "engines/opencl/curves/variants.h"
#include "probe/catalog.h"
#include "probe/platforms.h"
#include "support/suite.h"
#include "system/folders.h"

#include <QTest>

namespace sigmill::test {

class CurveKernelsTest : public QObject {
    Q_OBJECT

    std::optional<opencl::Launcher> launcher_;
    opencl::Features features_;

    void addRows(std::span<const Curve> curves) {
        QTest::addColumn<int>("curve");
        QTest::addColumn<unsigned>("variant");
        for (const Curve curve : curves)
            for (unsigned variant = 0; variant < opencl::curveVariants().size(); ++variant)
                if (const auto& row = opencl::curveVariants()[variant]; features_.covers(row.needs))
                    QTest::addRow("%s/%s", name(curve).data(), row.name.data()) << static_cast<int>(curve) << variant;
    }

    static Curve rowCurve() {
        QFETCH(const int, curve);
        return static_cast<Curve>(curve);
    }

    opencl::KernelConfig rowConfig() const {
        QFETCH(const unsigned, variant);
        return opencl::KernelConfig::make(opencl::curveVariants()[variant], factsOf(rowCurve()).bits, features_.cpu)
            .value();
    }

    opencl::Kernels rowKernels() {
        return opencl::curveKernels().build(*launcher_, rowConfig(), shapeOf(rowCurve()).scheme, {});
    }

    static opencl::CurveSizes rowSizes() { return opencl::CurveSizes::of(factsOf(rowCurve()).bits); }

    /// 1/R, where the kernels hold x as x R.
    static BigNum fieldScale(Curve curve) {
        return groupOf(curve).field().invert(powerOfTwo(curve == Curve::P256 ? 256 : 0));
    }

    Bytes contentOf(const cl::Buffer& buffer, std::size_t size) {
        Bytes bytes(size);
        cl::CommandQueue(launcher_->driver().context(), launcher_->driver().handle())
            .enqueueReadBuffer(buffer, CL_TRUE, 0, size, bytes.data());
        return bytes;
    }

    /// Field elements next to 0, to p and to each word's boundary, and full of carries.
    static std::vector<BigNum> edgeOperands(Curve curve) {
        CurveCases cases(curve, testSeed());
        const PrimeField& field = cases.group.field();
        std::vector<BigNum> operands;
        const auto addWithOpposite = [&](const BigNum& number) {
            operands.push_back(field.reduce(number));
            operands.push_back(field.negate(number));
        };
        for (const unsigned small : {0U, 1U, 2U, 19U})
            addWithOpposite(BigNum(small));
        for (unsigned bit = 32; bit <= factsOf(curve).bits + 1; bit += 32) {
            addWithOpposite(powerOfTwo(bit - 1));
            addWithOpposite(field.subtract(powerOfTwo(bit), BigNum(1)));
        }
        for (int count = 0; count < 16; ++count) {
            operands.push_back(cases.carryHeavyNumber());
            // Its product with the one before reduces to a value next to 0 or to p.
            if (BN_is_zero(operands.back()) == 0)
                addWithOpposite(field.divide(BigNum(1), field.multiply(operands.back(), fieldScale(curve))));
        }
        return operands;
    }

    void checkArithmetic(const opencl::KernelConfig& config, const std::string& options) {
        const Curve curve = rowCurve();
        opencl::ProgramText text = opencl::curvePrograms(config, shapeOf(curve).scheme).front();
        text.options += options;
        text.source += R"(
            kernel void operate(global const uint* operands, global uint* results, uint count) {
                const uint item = get_global_id(0);
                const Number a = load_number(operands + item / count * WORDS), b = load_number(operands + item % count * WORDS);
                results += 5 * WORDS * item;
                store_number(results, field_add(a, b));
                store_number(results + WORDS, field_subtract(a, b));
                store_number(results + 2 * WORDS, field_multiply(a, b));
                store_number(results + 3 * WORDS, field_square(field_add(a, b)));
                store_number(results + 4 * WORDS, scalar_multiply(scalar_multiply(small_number(1), a), b));
            })";
        const std::size_t size = factsOf(curve).size;
        const std::vector<BigNum> operands = edgeOperands(curve);
        const std::size_t pairs = operands.size() * operands.size();
        Bytes upload;
        for (const BigNum& operand : operands)
            upload = joined(upload, toLittleEndian(operand, size));

        const Driver& driver = launcher_->driver();
        const cl::Buffer in(driver.context(), CL_MEM_COPY_HOST_PTR, upload.size(), upload.data());
        const cl::Buffer out(driver.context(), CL_MEM_WRITE_ONLY, 5 * size * pairs);
        cl::CommandQueue queue(driver.context(), driver.handle());
        cl::KernelFunctor<cl::Buffer, cl::Buffer, cl_uint>(launcher_->program(text, {}), "operate")(
            cl::EnqueueArgs(queue, pairs, 1), in, out, static_cast<cl_uint>(operands.size()))
            .wait();
        const Bytes results = contentOf(out, 5 * size * pairs);

        const PrimeField& field = groupOf(curve).field();
        const PrimeField& scalars = groupOf(curve).scalars();
        const BigNum scale = fieldScale(curve);
        const BigNum scalarScale = scalars.invert(powerOfTwo(static_cast<unsigned>(16 * size)));
        for (std::size_t at = 0, pair = 0; pair < pairs; ++pair) {
            const BigNum& a = operands[pair / operands.size()];
            const BigNum& b = operands[pair % operands.size()];
            for (const BigNum& expected :
                 {field.add(a, b), field.subtract(a, b), field.multiply(field.multiply(a, b), scale),
                  field.multiply(field.square(field.add(a, b)), scale),
                  scalars.multiply(scalars.multiply(a, b), scalarScale)}) {
                if (!std::ranges::equal(ByteView(results).subspan(at++ * size, size), toLittleEndian(expected, size)))
                    QFAIL(Note("Operation %1 on %2 and %3", (at - 1) % 5, toHex(a.bytes(size)), toHex(b.bytes(size)))
                              .english()
                              .c_str());
            }
        }
    }

    /// Runs the work as one launch, and returns what it read.
    Bytes answersOf(const opencl::Kernels& kernels, const Work& work, const opencl::TableSet& set) {
        const auto tables = set.tablesOf(work.batch.keys(), std::vector(work.batch.keys().size(), 1U));
        opencl::StagedLaunch staged(*launcher_, {});
        staged.stage(std::make_unique<opencl::CurveLaunch>(kernels.config, work, 0, work.attempts.size(), tables,
                                                           kernels.canaries.get()),
                     kernels.programs, set.buffer(), {});
        Bytes accepted(work.attempts.size());
        staged.run(accepted, {});
        return accepted;
    }

private slots:
    void initTestCase() {
        Catalog catalog({.prober = sigmillProgram()});
        SIGMILL_NEEDS(catalog.list().devices.front().isOpenCl(), "An OpenCL device");
        launcher_.emplace(openDriver(catalog.locate("opencl:0"), {.cache = cacheFolder()}));
        features_ = launcher_->features({});
    }

    void arithmeticAgreesWithOpenSslOnEdgeOperands_data() { addRows(fastCurves); }
    void arithmeticAgreesWithOpenSslOnEdgeOperands() { checkArithmetic(rowConfig(), ""); }

    /// A processor would otherwise never run 32-bit words, or pass them as vectors.
    void soDoesTheFormForGpus_data() { addRows(fastCurves); }
    void soDoesTheFormForGpus() {
        opencl::KernelConfig config = rowConfig();
        config.cpu = false;
        checkArithmetic(config, Note("-DSPELLING=%1 -DVENDOR_SPELLING=0", testSeed()).english());
    }

    void everyEntryOfATableIsItsMultiple_data() { addRows(fastCurves); }
    void everyEntryOfATableIsItsMultiple() {
        const Curve curve = rowCurve();
        const CurveGroup& group = groupOf(curve);
        const PrimeField& field = group.field();
        const opencl::CurveSizes sizes = rowSizes();
        constexpr unsigned window = 7;
        const opencl::TableSet set(*launcher_, rowKernels(), {sizes, window}, nullptr, {});
        const Bytes table = contentOf(set.buffer(), sizes.entries(window) * sizes.entryBytes());
        const std::size_t size = factsOf(curve).size;
        const BigNum scale = fieldScale(curve);
        const BigNum twiceD = field.negate(field.divide(BigNum(2 * 121665U), BigNum(121666U)));
        for (std::size_t at = 0, row = 0; row < sizes.rows(window); ++row) {
            const CurvePoint base = group.multiplyGenerator(powerOfTwo(static_cast<unsigned>(row * window)));
            std::optional<CurvePoint> point;
            for (unsigned column = 0; column < 1U << (window - 1); ++column) {
                point = group.add(base, point ? *point : group.multiplyGenerator(BigNum()));
                const auto next = [&] {
                    return field.multiply(fromLittleEndian(ByteView(table).subspan(at++ * size, size)), scale);
                };
                const auto& [x, y, atInfinity] = *point;
                QCOMPARE(BN_cmp(next(), sizes.edwards ? field.add(y, x) : field.reduce(x)), 0);
                QCOMPARE(BN_cmp(next(), sizes.edwards ? field.subtract(y, x) : field.reduce(y)), 0);
                if (sizes.edwards)
                    QCOMPARE(BN_cmp(next(), field.multiply(twiceD, field.multiply(x, y))), 0);
            }
        }
    }

    /// Keys of several windows and of none share a launch, and the host is not needed for ordinary signatures.
    void everyWindowDecidesOrdinarySignatures_data() { addRows(fastCurves); }
    void everyWindowDecidesOrdinarySignatures() {
        const unsigned widest = features_.cpu && !testsAllShapes() ? 11 : opencl::widestWindow;
        CurveCases cases(rowCurve(), testSeed());
        opencl::TablePlan plan{rowSizes(), widest - 2};
        for (unsigned window = widest; window >= opencl::narrowestWindow - 1; --window) {
            const CurveTestKey signer = cases.signers.key(window);
            if (window >= opencl::narrowestWindow)
                plan.keys.push_back({signer.key(), 0, window});
            for (int pair = 0; pair < 20; ++pair)
                cases.addPair(signer, usualAlgorithm(cases.curve), factsOf(cases.curve).size);
        }
        std::ranges::shuffle(cases.known, cases.random);
        KnownAnswers known{shapeOf(cases.curve)};
        for (const KnownAnswer& each : cases.known)
            known.add(known.batch.addKey(each.key), each.algorithm, each.signature, each.payload, each.valid);
        const opencl::Kernels kernels = rowKernels();
        QCOMPARE(answersOf(kernels, known.work(), {*launcher_, kernels, plan, nullptr, {}}), known.expected);
    }

    void anExceptionalAdditionIsLeftToTheHost_data() { addRows(std::array{Curve::P256, Curve::P384}); }
    void anExceptionalAdditionIsLeftToTheHost() {
        const opencl::Kernels kernels = rowKernels();
        const KnownAnswers known = makeSelfTest(kernels.canaries->shape, false);
        for (const bool tabled : {false, true}) {
            opencl::TablePlan plan{rowSizes()};
            if (tabled)
                plan.keys.push_back({known.batch.keys().front(), 0, 8});
            const Bytes answers = answersOf(kernels, known.work(), {*launcher_, kernels, plan, nullptr, {}});
            QVERIFY(std::ranges::count(answers, opencl::undecided) > 0);
            for (std::size_t place = 0; place < answers.size(); ++place)
                QVERIFY(answers[place] == opencl::undecided || answers[place] == known.expected[place]);
        }
    }

    void aKeyThatRecursGetsItsTableWithoutBeingWaitedFor_data() { addRows(std::array{Curve::P256}); }
    void aKeyThatRecursGetsItsTableWithoutBeingWaitedFor() {
        const opencl::Kernels kernels = rowKernels();
        const CurveTestKeyFamily signers(rowCurve(), 7);
        const std::array keys{signers.key(0).key(), signers.key(1).key()};
        const std::array counts{1000U, 20U};
        opencl::TableKeeper keeper(*launcher_);
        const auto tables = [&] { return keeper.tables(kernels, {})->tablesOf(keys, counts).keys; };
        {
            const auto building = keeper.lockSpareRoom({});
            QCOMPARE(tables()[0], opencl::noTable);
            keeper.count(kernels, keys, counts);
            QCOMPARE(tables()[0], opencl::noTable);
        }
        QTRY_VERIFY_WITH_TIMEOUT(tables()[0] != opencl::noTable, 300'000);
        QCOMPARE(tables()[1], opencl::noTable);
    }

    /// The fault gives the second key the first one's table, and spares all others.
    void aWrongTableFailsItsTrial_data() { addRows(std::array{Curve::Ed25519}); }
    void aWrongTableFailsItsTrial() {
        opencl::Kernels kernels = rowKernels();
        opencl::ProgramText text = opencl::curvePrograms(kernels.config, Scheme::Eddsa).front();
        constexpr std::string_view right = "index * KEY_WORDS";
        text.source.replace(text.source.find(right), right.size(),
                            "(index == 1 && window_of(table) == 6 ? 0 : index) * KEY_WORDS");
        kernels.programs = {launcher_->program(text, {})};
        const CurveTestKeyFamily signers(rowCurve(), 7);
        opencl::TablePlan plan{rowSizes(), 5, {{signers.key(0).key(), 0, 6}}};
        const auto build = [&] { return opencl::TableSet(*launcher_, kernels, plan, nullptr, {}).plan().keys.size(); };
        QCOMPARE(build(), 1U);
        plan.keys.push_back({signers.key(1).key(), 0, 6});
        QVERIFY_THROWS_EXCEPTION(WrongAnswer, build());
    }

    void cleanupTestCase() { launcher_.reset(); }
};

SIGMILL_SUITE(CurveKernelsTest);

} // namespace sigmill::test

#include "curve_kernels_test.moc"
