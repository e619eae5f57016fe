// On a CPU device the engine keeps a number in one work-item. This runs the forms that GPUs get, with several lanes a
// number, on whichever device is first.
#include "engines/conformance/cases.h"
#include "engines/opencl/runtime/launcher.h"
#include "probe/catalog.h"
#include "probe/platforms.h"
#include "support/suite.h"
#include "system/folders.h"

namespace sigmill::test {

class LanesTest : public QObject {
    Q_OBJECT

    std::optional<opencl::Launcher> launcher_;

private slots:
    void initTestCase() {
        Catalog catalog({.prober = sigmillProgram()});
        if (!catalog.list().devices.front().isOpenCl()) {
            QVERIFY2(!qEnvironmentVariableIsSet("SIGMILL_REQUIRE_ALL"), "There is no OpenCL device");
            QSKIP("There is no OpenCL device");
        }
        launcher_.emplace(openDriver(catalog.locate("opencl:0"), {.cache = cacheFolder()}), "");
    }

    void carriesCrossTheLanes_data() {
        QTest::addColumn<QString>("variant");
        QTest::addColumn<unsigned>("sizeClass");
        QTest::newRow("integer/2048") << "integer" << 2048U;
        QTest::newRow("integer/3072") << "integer" << 3072U;
        QTest::newRow("fp64/2048") << "fp64" << 2048U;
    }

    void carriesCrossTheLanes() {
        QFETCH(const QString, variant);
        QFETCH(const unsigned, sizeClass);
        auto config =
            opencl::KernelConfig::make(opencl::kernelVariant(variant.toStdString()), sizeClass, false).value();
        // Loops stay rolled: PoCL takes many minutes over unrolled ones with barriers in them.
        config.cpu = true;
        QVERIFY(config.form.lanes > 1);
        const opencl::Kernels kernels = launcher_->build(config, Scheme::Raw, {});
        for (const Cases cases : {carryHeavyOperands, edgeResults, boundaryLengths}) {
            Trial trial({sizeClass, Scheme::Raw});
            cases(trial);
            const auto attempts = trial.shuffled();
            const Work work = trial.work(attempts);
            Bytes accepted(attempts.size(), 2);
            launcher_->verify(kernels, work, Runs(work).all(), accepted, {});
            QCOMPARE(trial.faults(attempts, accepted).c_str(), "");
        }
    }

    void cleanupTestCase() { launcher_.reset(); }
};

SIGMILL_SUITE(LanesTest);

} // namespace sigmill::test

#include "lanes_test.moc"
