// On a CPU device the engine keeps a number in one work-item. This runs the layouts that GPUs get, with several lanes a
// number, on whichever device is first.
#include "engines/conformance/cases.h"
#include "engines/opencl/families.h"
#include "probe/catalog.h"
#include "probe/platforms.h"
#include "support/suite.h"
#include "system/folders.h"

#include <thread>

namespace sigmill::test {

class LanesTest : public QObject {
    Q_OBJECT

    std::optional<opencl::Launcher> launcher_;

private slots:
    void initTestCase() {
        Catalog catalog({.prober = sigmillProgram()});
        SIGMILL_NEEDS(catalog.list().devices.front().isOpenCl(), "An OpenCL device");
        launcher_.emplace(openDriver(catalog.locate("opencl:0"), {.cache = cacheFolder()}));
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
        QVERIFY(config.layout.lanes > 1);
        const opencl::KernelFamily& family = opencl::kernelFamily(Family::Rsa);
        const opencl::Kernels kernels = family.build(*launcher_, config, Scheme::Raw, {});
        for (const Cases cases : {carryHeavyOperands, edgeResults, boundaryLengths}) {
            Trial trial({sizeClass, Scheme::Raw});
            cases(trial);
            const auto attempts = trial.shuffled();
            const Work work = trial.work(attempts);
            Bytes accepted(attempts.size(), 2);
            family.makeRunner(*launcher_, true)->verify({kernels}, work, accepted, {});
            QCOMPARE(trial.faults(attempts, accepted).c_str(), "");
        }
    }

    /// Releasing waits for the queue, which a hung device never finishes.
    void afterAThrowTheBuffersAreReleasedOnAThreadWithATimeLimit() {
        std::thread::id releaser;
        const auto stageAndThrow = [&] {
            opencl::StagedLaunch launch(*launcher_, {});
            const auto release = [&](const std::vector<std::uint32_t>* table) {
                releaser = std::this_thread::get_id();
                delete table;
            };
            launch.place({opencl::TableRef(new std::vector<std::uint32_t>(4), release)}, {});
            throw WrongAnswer(Note("A table failed its trial."));
        };
        QVERIFY_THROWS_EXCEPTION(WrongAnswer, stageAndThrow());
        QVERIFY(releaser != std::thread::id() && releaser != std::this_thread::get_id());
    }

    void cleanupTestCase() { launcher_.reset(); }
};

SIGMILL_SUITE(LanesTest);

} // namespace sigmill::test

#include "lanes_test.moc"
