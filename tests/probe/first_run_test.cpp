// What a job does with an empty cache, and `sigmill prepare`. The faulty driver stalls builds, so no test needs a
// clock.
#include "engines/opencl/families.h"
#include "engines/opencl/runtime/kernel_timing.h"
#include "probe/signed_file.h"
#include "support/suite.h"

#include <QDeadlineTimer>

namespace sigmill::test {

class FirstRunTest : public QObject {
    Q_OBJECT

    static constexpr const char* textOfFp64 = "HIGH_LIFT";

    struct FedJob {
        Ending ending;
        int rounds = 0;
    };

    /// Feeds a job the file's rows over and over, and ends its input once `enough` holds.
    static FedJob feed(const Machine& machine, const SignedFile& file, const QString& device,
                       const std::function<bool()>& enough) {
        const auto process = machine.start({"verify", "--json", "--device", device, "--keys", file.keys(), "-"});
        const QByteArray text = QByteArray::fromStdString(file.text());
        const QByteArray rows = text.mid(text.indexOf('\n') + 1);
        FedJob job;
        const QDeadlineTimer limit(std::chrono::minutes(10));
        do {
            process->write(job.rounds++ == 0 ? text : rows);
            while (process->bytesToWrite() > 0 &&
                   process->waitForBytesWritten(static_cast<int>(limit.remainingTime()))) {
            }
            QTest::qWait(300);
        } while (process->state() != QProcess::NotRunning && !enough() && !limit.hasExpired());
        process->closeWriteChannel();
        job.ending = Machine::finish(*process);
        return job;
    }

    static bool allRight(const FedJob& job, const SignedFile& file) {
        const QJsonObject summary = job.ending.json();
        return job.ending.status == 1 && summary["valid"] == job.rounds * file.validRecords() &&
               summary["invalid"] == job.rounds * (SignedFile::records - file.validRecords());
    }

    static bool hasProcesses(const Machine& machine) {
        const std::string mark = "XDG_CACHE_HOME=" + machine.path("cache").string();
        return std::ranges::any_of(std::filesystem::directory_iterator("/proc"), [&](const auto& process) {
            return contentOf(process.path() / "environ").find(mark) != std::string::npos;
        });
    }

    static DeviceCache cacheOf(const Machine& machine) {
        const QJsonObject listed = entryWith(machine.run({"devices", "--json"}).json()["devices"], "id", "opencl:0");
        const auto text = [&](const char* key) { return listed[key].toString().toStdString(); };
        return {machine.path("cache/sigmill"),
                {.name = text("name"),
                 .platform = text("platform"),
                 .driver = text("driver"),
                 .computeUnits = static_cast<unsigned>(listed["compute_units"].toInt())}};
    }

    static bool isTimed(const DeviceCache& cache, const char* variant) {
        const auto config = opencl::KernelConfig::make(opencl::kernelVariant(variant), 1024, true).value();
        return recallTiming(cache, opencl::kernelFamily(Family::Rsa), config, Scheme::Pkcs1).has_value();
    }

    static bool builtOrTimed(const Machine& machine) {
        return machine.calls().contains("clCreateProgramWithSource") ||
               machine.calls().contains("clGetEventProfilingInfo");
    }

    static void addKindsOfKey() {
        QTest::addColumn<QStringList>("keys");
        QTest::newRow("RSA") << QStringList{"--bits", "1024"};
        QTest::newRow("a curve") << QStringList{"--algorithm", "p256"};
    }

private slots:
    void aJobOnAPreparedDeviceBuildsAndTimesNothing_data() { addKindsOfKey(); }
    void aJobOnAPreparedDeviceBuildsAndTimesNothing() {
        QFETCH(QStringList, keys);
        const SignedFile file(keys);
        Machine machine;
        machine.setFault("");
        const Ending prepared = machine.run(QStringList{"prepare", "--device", "opencl:0"} + keys +
                                            (keys[0] == "--bits" ? QStringList{"--scheme", "pkcs1"} : QStringList{}));
        QVERIFY2(prepared.status == 0 && prepared.out.count("ready") == 1, prepared.account());
        QVERIFY(builtOrTimed(machine));

        machine.setFault("");
        const Ending ending = file.verify(machine);
        QVERIFY2(recordsOnDevice(ending) == SignedFile::records && file.allRightOn(machine), ending.account());
        QVERIFY2(!builtOrTimed(machine) && !ending.out.contains("The job ended before"), ending.account());
    }

    void aJobThatEndsDuringTheFirstBuildLeavesNoProcessAndSaysSoIfItWasLong_data() {
        QTest::addColumn<QStringList>("keys");
        QTest::addColumn<int>("seconds");
        QTest::newRow("RSA, long") << QStringList{"--bits", "1024"} << 4;
        QTest::newRow("a curve, short") << QStringList{"--algorithm", "p256"} << 0;
    }
    void aJobThatEndsDuringTheFirstBuildLeavesNoProcessAndSaysSoIfItWasLong() {
        QFETCH(int, seconds);
        QFETCH(QStringList, keys);
        const SignedFile file(keys);
        Machine machine;
        machine.setFault("stall 'kernel void'");
        bool seen = false;
        const QDeadlineTimer longEnough{std::chrono::seconds(seconds)};
        const FedJob job = feed(machine, file, "all", [&] {
            seen = hasProcesses(machine);
            return machine.calls().contains("fault") && longEnough.hasExpired();
        });
        const double taken = job.ending.json()["seconds"].toDouble();
        QVERIFY2(allRight(job, file) && (job.ending.out.contains("before opencl:0 had built") == (taken >= 3) ||
                                         std::abs(taken - 3) < 0.2),
                 job.ending.account());
        QVERIFY(seen);
        QTRY_VERIFY_WITH_TIMEOUT(!hasProcesses(machine), 60'000);
    }

    /// Without `vector`, PoCL has two variants to compare.
    void aJobWorksOnTheFirstVariantAndTheNextGoesOnWhereItStopped() {
        const SignedFile file;
        Machine machine;
        DeviceCache cache = cacheOf(machine);
        cache.bar("vector", Note("For the test."));

        machine.setFault(std::string("stall ") + textOfFp64);
        const FedJob first = feed(machine, file, "opencl:0", [&] { return machine.calls().contains("fault"); });
        QVERIFY2(allRight(first, file) && recordsOnDevice(first.ending) == first.rounds * SignedFile::records,
                 first.ending.account());
        QVERIFY(isTimed(cache, "integer") && !isTimed(cache, "fp64") && !cache.barred("fp64"));
        QTRY_VERIFY_WITH_TIMEOUT(!hasProcesses(machine), 60'000);

        // This would strike if `integer` were built again.
        machine.setFault("crash chain_borrow");
        const FedJob second = feed(machine, file, "opencl:0", [&] { return isTimed(cache, "fp64"); });
        QVERIFY2(allRight(second, file) && recordsOnDevice(second.ending) == second.rounds * SignedFile::records,
                 second.ending.account());
        QVERIFY(isTimed(cache, "fp64") && !machine.calls().contains("fault"));

        machine.setFault("");
        QCOMPARE(machine.run({"prepare", "--device", "opencl:0", "--bits", "1024", "--scheme", "pkcs1"}).status, 0);
        QVERIFY(!builtOrTimed(machine));
    }

    void aCrashInALaterBuildCostsTheDeviceNoWork() {
        const SignedFile file;
        Machine machine;
        DeviceCache cache = cacheOf(machine);
        cache.bar("vector", Note("For the test."));
        machine.setFault(std::string("crash ") + textOfFp64);
        const FedJob job = feed(machine, file, "opencl:0", [&] { return cache.barred("fp64").has_value(); });
        QVERIFY2(allRight(job, file) && recordsOnDevice(job.ending) == job.rounds * SignedFile::records,
                 job.ending.account());
        QVERIFY2(job.ending.err.contains("fp64 is barred"), job.ending.account());
    }

    void prepareSaysWhatWentWrong_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        const QString one = "--device opencl:0 --bits 1024 --scheme pkcs1";
        QTest::newRow("every build crashes") << "crash 'kernel void'" << one << 1 << "crashed";
        QTest::newRow("a wrong answer") << "flip one 1" << one << 3 << "wrong verdict";
        QTest::newRow("no such device") << ""
                                        << "--device opencl:7" << 2 << "no device called opencl:7";
        QTest::newRow("a size for a curve") << ""
                                            << "--algorithm p256 --bits 2048" << 2 << "only to --algorithm rsa";
        QTest::newRow("a CPU engine") << ""
                                      << "--device openssl" << 0 << "Nothing to prepare";
    }

    void prepareSaysWhatWentWrong() {
        QFETCH(QString, fault);
        QFETCH(QString, options);
        QFETCH(int, status);
        QFETCH(QString, words);
        Machine machine;
        machine.setFault(fault.toStdString());
        const Ending ending = machine.run(QStringList{"prepare"} + options.split(' '));
        QVERIFY2(ending.status == status && (ending.err + ending.out).contains(words), ending.account());
    }
};

SIGMILL_SUITE(FirstRunTest);

} // namespace sigmill::test

#include "first_run_test.moc"
