// What other vendors' drivers, smaller cards and stricter systems do, played by PoCL behind the faulty driver.
#include "engines/opencl/runtime/launcher.h"
#include "probe/signed_file.h"
#include "support/suite.h"

#include <QElapsedTimer>

namespace sigmill::test {

class OtherMachinesTest : public QObject {
    Q_OBJECT

    static Ending benchKernel(const Machine& machine, const QStringList& more = {}) {
        return machine.run(QStringList{"bench", "--device", "opencl:0", "--variant", "integer", "--bits", "1024",
                                       "--stage", "kernel", "--seconds", "0.1", "--json"} +
                           more);
    }

    static QJsonObject onlyResult(const Ending& ending) { return ending.json()["results"][0].toObject(); }

private slots:
    void aWrongClockGivesWayToTheHosts_data() {
        QTest::addColumn<QString>("fault");
        QTest::newRow("backwards") << "clock -1000";
        QTest::newRow("no time for one launch") << "error clGetEventProfilingInfo 3";
        QTest::newRow("stopped") << "clock 0";
        QTest::newRow("ticks for nanoseconds") << "clock 24";
        QTest::newRow("a million times too fast") << "clock 1000000000";
    }

    /// The bounds are arithmetic, and say nothing of this machine's speed: no launch takes longer than its process.
    void aWrongClockGivesWayToTheHosts() {
        QFETCH(QString, fault);
        Machine machine;
        machine.setFault(fault.toStdString());
        QElapsedTimer process;
        process.start();
        const Ending ending = benchKernel(machine, {"--pool", "2000"});
        const QJsonObject result = onlyResult(ending);
        QVERIFY2(result["status"] == "ok" && machine.calls().contains("clGetEventProfilingInfo"), ending.account());
        QVERIFY2(result["per_second"].toDouble() >
                     result["pool"].toDouble() * 1000 / static_cast<double>(process.elapsed()),
                 ending.account());

        const SignedFile file;
        QCOMPARE(recordsOnDevice(file.verify(machine, {"--variant", "integer"})), SignedFile::records);
    }

    void aDevicesTimeCountsOnlyIfItIsNearTheHosts() {
        QCOMPARE(opencl::believableSeconds(0.9, 1.0), 0.9);
        for (const double onDevice : {-0.9, 0.0, 0.9 / 40, 0.9 * 40})
            QCOMPARE(opencl::believableSeconds(onDevice, 1.0), 1.0);
    }

    void launchesKeepToAKernelsWorkGroupLimit_data() {
        QTest::addColumn<QStringList>("keys");
        QTest::addColumn<QString>("variant");
        QTest::newRow("RSA") << QStringList{"--bits", "1024"} << "integer";
        QTest::newRow("Ed25519") << QStringList{"--algorithm", "ed25519"} << "curve";
    }

    void launchesKeepToAKernelsWorkGroupLimit() {
        QFETCH(QStringList, keys);
        QFETCH(QString, variant);
        Machine machine;
        machine.setFault("groups 3");
        const SignedFile file(keys);
        const Ending ending = file.verify(machine, {"--variant", variant});
        QVERIFY2(file.allRightOn(machine) && recordsOnDevice(ending) == SignedFile::records, ending.account());
    }

    void theCheckPassesADeviceWithSmallWorkGroups() {
        Machine machine;
        machine.setFault("groups 3");
        const Ending ending =
            machine.run({"check", "--device", "opencl:0", "--only", "probe/", "--only", "known-answers/integer/1024"});
        QVERIFY2(ending.status == 0 && ending.out.contains("skipped  probe/early-exit"), ending.account());
        for (const QString name :
             {"probe/long-loop", "probe/private-array", "probe/fp64-rounding", "known-answers/integer/1024"})
            QVERIFY2(ending.out.contains("passed   " + name), ending.account());
    }

    void sha1SignaturesGetTheirVerdictsWherePolicyBansThem() {
        Machine machine;
        const QString script = R"sh(set -e; cd "$0"
            openssl genrsa -out key.pem 2048
            echo message,signature,hash,scheme >signed.csv
            for scheme in pkcs1 pss; do
                signature=$(printf hello | openssl dgst -sha1 -sign key.pem -sigopt rsa_padding_mode:$scheme | base64 -w0)
                echo "hello,$signature,sha1,$scheme" >>signed.csv
                echo "hullo,$signature,sha1,$scheme" >>signed.csv
            done)sh";
        QCOMPARE(QProcess::execute("sh", {"-c", script, machine.file("")}), 0);
        machine.banSha1();
        const Ending ending = machine.run({"verify", "--device", "openssl", "--keys", machine.file("key.pem"), "--out",
                                           "-", machine.file("signed.csv")});
        QVERIFY2(ending.status == 1 && machine.calls().contains("fault"), ending.account());
        const QStringList rows = ending.out.split('\n', Qt::SkipEmptyParts).mid(1);
        QCOMPARE(rows.size(), 4);
        for (int row = 0; row < 4; ++row)
            QVERIFY2(rows[row].contains(row % 2 == 0 ? ",valid," : ",invalid,"), ending.account());
    }

    void theCheckPassesAHealthyDeviceWherePolicyBansSha1() {
        Machine machine;
        machine.banSha1();
        const Ending ending = machine.run({"check", "--device", "opencl:0", "--only", "known-answers/integer/1024"});
        QVERIFY2(ending.status == 0 && machine.calls().contains("fault"), ending.account());
    }

    void aDriverThatOnlyTheListOfFileNamesHasIsUsed() {
        Machine machine;
        machine.variables["OCL_ICD_FILENAMES"] =
            QString::fromStdString(contentOf(machine.path("vendors/pocl.icd"))).trimmed().toStdString();
        machine.removeDrivers();
        const Ending overruled = machine.run({"devices"});
        QVERIFY2(!overruled.out.contains("opencl:0") &&
                     (overruled.out + overruled.err).contains("OCL_ICD_VENDORS is set"),
                 overruled.account());

        machine.variables["OPENCL_VENDOR_PATH"] = machine.variables.extract("OCL_ICD_VENDORS").mapped();
        const SignedFile file;
        for (int run = 0; run < 2; ++run)
            QCOMPARE(recordsOnDevice(file.verify(machine, {"--variant", "integer"})), SignedFile::records);
    }

    void aReadOnlyHomeIsNamedAsWhatHidesPocl() {
        Machine machine;
        const std::string cache = machine.variables.extract("POCL_CACHE_DIR").mapped();
        machine.variables.erase("XDG_CACHE_HOME");
        // Not even root can make a folder there.
        machine.variables["HOME"] = "/proc";
        const Ending ending = machine.run({"devices", "--json"});
        QVERIFY2(ending.out.contains("set POCL_CACHE_DIR") && !ending.out.contains("Install"), ending.account());

        machine.variables["POCL_CACHE_DIR"] = cache;
        QCOMPARE(recordsOnDevice(SignedFile().verify(machine, {"--variant", "integer"})), SignedFile::records);
    }

    void aJobAndABenchmarkFitASmallMemory() {
        Machine machine;
        machine.setFault("memory 2");
        const SignedFile file;
        QCOMPARE(recordsOnDevice(file.verify(machine, {"--variant", "integer"})), SignedFile::records);
        const Ending ending = benchKernel(machine, {"--pool", "20000"});
        QVERIFY2(onlyResult(ending)["status"] == "ok" && !machine.calls().contains("fault"), ending.account());
    }

    void anIntegratedGpuLeavesTheHostItsMemory() {
        const Device card{.kind = DeviceKind::Gpu, .memoryBytes = std::uint64_t{2} << 30};
        QVERIFY(opencl::tableBudget(card) + opencl::launchBudget(card) < card.memoryBytes);
        const Device integrated{
            .kind = DeviceKind::Gpu, .memoryBytes = std::uint64_t{26} << 30, .sharesHostMemory = true};
        QVERIFY(opencl::tableBudget(integrated) + opencl::launchBudget(integrated) < std::uint64_t{1} << 30);
    }

    void aShuffleThatTheCompilerLacksIsNotUsed() {
        Machine machine;
        machine.setFault("claims cl_intel_subgroups");
        const SignedFile file;
        const Ending first = file.verify(machine, {"--variant", "integer-intel"});
        QVERIFY2(first.err.contains("lacks what the kernel variant integer-intel needs") && file.allRightOn(machine),
                 first.account());
        QVERIFY(machine.calls().contains("clBuildProgram"));

        machine.setFault("claims cl_intel_subgroups");
        file.verify(machine, {"--variant", "integer-intel"});
        QVERIFY(!machine.calls().contains("clBuildProgram"));
    }
};

SIGMILL_SUITE(OtherMachinesTest);

} // namespace sigmill::test

#include "other_machines_test.moc"
