// The kernels in plain OpenCL C on Oclgrind, a simulator that reports races, uninitialised values and bad accesses.
#include "engines/opencl/families.h"
#include "engines/opencl/rsa/launch.h"
#include "engines/opencl/rsa/variants.h"
#include "probe/check/cases.h"
#include "probe/check/compiler_probes.h"
#include "probe/machine.h"
#include "probe/platforms.h"
#include "support/suite.h"

namespace sigmill::test {

class OclgrindTest : public QObject {
    Q_OBJECT

    /// What Oclgrind has reported in the present context.
    QString complaints() const {
        return QString::fromStdString(contentOf(machine_->path("log"))).left(1000).simplified();
    }

    /// Optimising, and inlining a `restrict`, bring in intrinsics that Oclgrind lacks.
    cl::Program compile(const std::string& source, const std::string& options) const {
        return driver_->compile(source, options + " -cl-opt-disable -Drestrict=");
    }

    std::optional<Machine> machine_;
    std::shared_ptr<Driver> driver_;

private slots:
    void initTestCase() {
        constexpr const char* library = "/usr/lib/oclgrind/liboclgrind-rt-icd.so";
        SIGMILL_NEEDS(std::filesystem::exists(library), "Oclgrind");
        machine_.emplace().removeDrivers();
        machine_->installLibrary("oclgrind.icd", library);
        const ScopedVariable drivers(icdFolderVariable, machine_->path("vendors/"));
        for (const char* variable : {"OCLGRIND_DATA_RACES", "OCLGRIND_UNINITIALIZED", "OCLGRIND_CHECK_API"})
            qputenv(variable, "1");
        qputenv("OCLGRIND_LOG", machine_->path("log").c_str());
        QCOMPARE(describeDevices().at(0).device.platform, "Oclgrind");
    }

    /// Within one context, Oclgrind confuses a new buffer with a smaller one that it replaced.
    void init() { driver_ = openDriver(describeDevices().at(0), {}); }

    void eachKindOfFaultIsReported_data() {
        QTest::addColumn<QString>("body");
        QTest::newRow("data race") << "words[0] = get_global_id(0);";
        QTest::newRow("Uninitialized") << "uint own[2]; own[1] = 1; words[get_global_id(0)] = own[get_global_id(0)];";
        QTest::newRow("Invalid write") << "words[get_global_id(0) + 1] = 0;";
    }

    void eachKindOfFaultIsReported() {
        QFETCH(QString, body);
        const Experiment experiment{.source = "kernel void faulty(global uint* words) {" + body.toStdString() + "}",
                                    .options = "-cl-opt-disable",
                                    .buffers = {{"words", Words(2)}},
                                    .launches = {{"faulty", 2, 2, {"words"}}},
                                    .output = "words",
                                    .expected = Words(2)};
        findSmallestFailure(*driver_, {1, [&](std::size_t, std::size_t) { return Experiment(experiment); }});
        QVERIFY(complaints().contains(QTest::currentDataTag()));
    }

    /// A probe that is at fault itself would have a sound driver blamed.
    void theProbesAreClean() {
        for (CompilerProbe probe : compilerProbes()) {
            probe.cases = probe.name == "early-exit" ? 4 : 1;
            QVERIFY2(!findSmallestFailure(*driver_, probeTrial(probe, 1)), probe.name.c_str());
            QVERIFY2(complaints().isEmpty(), qPrintable(complaints()));
        }
    }

    void theKernelsAreCleanAndRight_data() {
        QTest::addColumn<QString>("variant");
        QTest::addColumn<bool>("cpu");
        QTest::addColumn<unsigned>("sizeClass");
        QTest::addColumn<int>("scheme");
        const auto add = [](std::string_view variant, bool cpu, unsigned sizeClass, Scheme scheme) {
            if (opencl::KernelConfig::make(opencl::kernelVariant(variant), sizeClass, cpu))
                QTest::addRow("%s for a %s, %u, %s", variant.data(), cpu ? "CPU" : "GPU", sizeClass,
                              name(scheme).data())
                    << QString(variant.data()) << cpu << sizeClass << static_cast<int>(scheme);
        };
        for (const opencl::Variant& variant : opencl::rsaVariants()) {
            if (!opencl::Features{.cpu = true, .fp64 = true}.covers(variant.needs))
                continue;
            add(variant.name, true, 1024, Scheme::Raw);
            // The smallest size at which lanes share a number through local memory.
            if (!variant.needs.cpu)
                add(variant.name, false, variant.needs.fp64 ? 2048 : 1024, Scheme::Raw);
        }
        for (const Scheme scheme : {Scheme::Pkcs1, Scheme::Pss, Scheme::Fdh})
            add("integer", true, 1024, scheme);
    }

    void theKernelsAreCleanAndRight() {
        QFETCH(QString, variant);
        QFETCH(bool, cpu);
        QFETCH(unsigned, sizeClass);
        QFETCH(int, scheme);
        const Shape shape{sizeClass, static_cast<Scheme>(scheme)};
        auto config = opencl::KernelConfig::make(opencl::kernelVariant(variant.toStdString()), sizeClass, cpu).value();
        // The simulator runs about a million instructions a second: small groups, short exponents, no canaries.
        config.group = cpu ? 1 : 2 * config.layout.lanes;
        auto cases = makeCases(shape, {.exponentBits = 2, .perKey = shape.scheme == Scheme::Pss ? 11U : 2U});
        // The first key's cases have every hash.
        if (shape.scheme != Scheme::Raw) {
            cases.attempts.resize(shape.scheme == Scheme::Pss ? 11 : 4);
            cases.expected.resize(cases.attempts.size());
        }
        const Work work = cases.work();
        const Runs runs(work);
        const opencl::RsaLaunch launch(config, work, runs.all());

        // Oclgrind tracks uninitialised values only on the thread that made the context, so no engine can be used.
        opencl::LaunchBuffers buffers(*driver_);
        buffers.reserve(launch.sizes());
        launch.write(buffers.upload());
        opencl::Programs programs;
        for (const auto& [source, options] : opencl::rsaPrograms(config, shape.scheme))
            programs.push_back(compile(source, options));
        buffers.run({programs, launch.sizes(), launch.calls()});
        Bytes accepted(cases.expected.size());
        launch.read(buffers.verdicts(), 0, accepted);
        QVERIFY2(complaints().isEmpty(), qPrintable(complaints()));
        QCOMPARE(accepted, cases.expected);
    }

    void cleanup() { driver_.reset(); }

    void cleanupTestCase() { machine_.reset(); }
};

SIGMILL_SUITE(OclgrindTest);

} // namespace sigmill::test

#include "oclgrind_test.moc"
