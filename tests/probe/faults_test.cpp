// Whole runs of `sigmill verify` on PoCL, behind a layer that makes it misbehave.
#include "probe/signed_file.h"
#include "support/suite.h"

#include <fstream>

namespace sigmill::test {

class FaultsTest : public QObject {
    Q_OBJECT

    /// Some signatures are invalid, and no device gave a wrong answer.
    static constexpr int soundStatus = 1;
    static constexpr int wrongAnswerStatus = 3;

    static QStringList options(const QString& crossCheck = "off") {
        return {"--variant", "integer", "--cross-check", crossCheck};
    }

    static void inject(Machine& machine, const QString& fault) { machine.setFault(fault.toStdString()); }

    /// The number of a launch that comes after the self-test and before the end.
    int middleLaunch() const { return static_cast<int>(warmCalls_.count("clEnqueueReadBuffer") + 1) / 2; }

    std::optional<SignedFile> file_;
    std::optional<Machine> sound_;
    QStringList coldCalls_;
    QStringList warmCalls_;

private slots:
    void initTestCase() {
        file_.emplace();
        sound_.emplace();
        for (QStringList* calls : {&coldCalls_, &warmCalls_}) {
            inject(*sound_, "");
            const Ending ending = file_->verify(*sound_, options());
            QVERIFY2(ending.status == soundStatus && file_->allRightOn(*sound_), ending.account());
            QCOMPARE(recordsOnDevice(ending), SignedFile::records);
            *calls = sound_->calls();
        }
        QVERIFY(coldCalls_.contains("clCreateProgramWithSource"));
        QVERIFY(!warmCalls_.contains("clCreateProgramWithSource"));
        QVERIFY(middleLaunch() > 1);
    }

    void anErrorFromAnyCallCostsNoVerdict_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<bool>("warm");
        QStringList calls = coldCalls_ + warmCalls_;
        calls.removeDuplicates();
        for (const QString& call : calls) {
            // The calls of a run whose cache is warm are all made by the one process.
            const auto count = warmCalls_.count(call);
            const QString fault = QString("error %1 %2").arg(call).arg(std::max<qsizetype>(1, count / 2));
            QTest::newRow(qPrintable(call)) << fault << (count > 0);
        }
    }

    void anErrorFromAnyCallCostsNoVerdict() {
        QFETCH(QString, fault);
        QFETCH(bool, warm);
        Machine machine;
        if (warm)
            machine.copyCacheOf(*sound_);
        inject(machine, fault);
        if (fault.contains("Unmap"))
            machine.excuseTheDriversLeaks();
        const Ending ending = file_->verify(machine, options());
        QVERIFY(machine.calls().contains("fault"));
        QVERIFY2(ending.status == soundStatus && file_->allRightOn(machine), ending.account());
        QVERIFY2(recordsOnDevice(ending) == SignedFile::records || ending.err.contains("CL_OUT_OF_RESOURCES"),
                 ending.account());
    }

    void aWrongLaunchIsCaughtAndEveryVerdictIsRight_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("crossCheck");
        const auto add = [this](const QString& fault, const QString& crossCheck) {
            QTest::newRow(qPrintable(fault + ", " + crossCheck))
                << fault + ' ' + QString::number(middleLaunch()) << crossCheck;
        };
        for (const char* step : {"prepare_keys", "check_padding", "download"})
            add(QString("skip ") + step, "off");
        for (const char* crossCheck : {"off", "auto", "all"}) {
            add("skip exponentiate", crossCheck);
            add("flip all", crossCheck);
        }
        add("flip one", "all");
        QTest::newRow("in the self-test") << "flip one 1"
                                          << "off";
    }

    void aWrongLaunchIsCaughtAndEveryVerdictIsRight() {
        QFETCH(QString, fault);
        QFETCH(QString, crossCheck);
        Machine machine;
        machine.copyCacheOf(*sound_);
        inject(machine, fault);
        const Ending ending = file_->verify(machine, options(crossCheck));
        QVERIFY2(ending.status == wrongAnswerStatus && file_->allRightOn(machine), ending.account());
        QVERIFY2(ending.err.contains("opencl:0 gave a wrong answer"), ending.account());
        QVERIFY(recordsOnDevice(ending) < SignedFile::records);
    }

    /// What `--cross-check all` is for, and the proof that the layer's flip is one that only OpenSSL can see.
    void oneFlippedVerdictGetsThroughWithoutTheCrossCheck() {
        Machine machine;
        machine.copyCacheOf(*sound_);
        inject(machine, "flip one " + QString::number(middleLaunch()));
        QCOMPARE(file_->verify(machine, options()).status, soundStatus);
        QVERIFY(!file_->allRightOn(machine));
    }

    void theWorkOfADeviceThatGoesAwayMidRunIsTakenOver_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("warning");
        QTest::newRow("lost") << "lose"
                              << "CL_OUT_OF_RESOURCES";
        QTest::newRow("never returns") << "hang"
                                       << "gave no answer";
    }

    void theWorkOfADeviceThatGoesAwayMidRunIsTakenOver() {
        QFETCH(QString, fault);
        QFETCH(QString, warning);
        Machine machine;
        machine.copyCacheOf(*sound_);
        inject(machine, fault + " clFlush " + QString::number(middleLaunch()));
        machine.variables["SIGMILL_PATIENCE"] = "0.1";
        machine.excuseTheDriversLeaks();
        const Ending ending = file_->verify(machine, options());
        QVERIFY2(ending.status == soundStatus && file_->allRightOn(machine), ending.account());
        QVERIFY2(ending.err.contains(warning), ending.account());
        QVERIFY(recordsOnDevice(ending) > 0 && recordsOnDevice(ending) < SignedFile::records);
    }

    void aDriverThatEndsTheProcessIsNeverASuccess() {
        Machine machine;
        machine.copyCacheOf(*sound_);
        inject(machine, "exit clCreateCommandQueue 1");
        std::ofstream(machine.path("out.csv")) << "old";
        const Ending ending = file_->verify(machine, options());
        QVERIFY2(ending.status == 2 && ending.err.contains("A driver ended the program"), ending.account());
        QCOMPARE(contentOf(machine.path("out.csv")), "old");
    }

    void aSoundDriverWorksBesideOneThatCrashesAtStartUp() {
        Machine machine;
        machine.copyCacheOf(*sound_);
        machine.installBrokenDriver("crash");
        const Ending ending = file_->verify(machine, options());
        QVERIFY2(ending.status == soundStatus && file_->allRightOn(machine), ending.account());
        QCOMPARE(recordsOnDevice(ending), SignedFile::records);
    }

    void theCpuStandsInForADriverThatFailsAtStartUp_data() {
        QTest::addColumn<QString>("how");
        QTest::addColumn<QString>("warning");
        QTest::newRow("crash") << "crash"
                               << "crashed";
        QTest::newRow("hang") << "hang"
                              << "gave no answer";
    }

    void theCpuStandsInForADriverThatFailsAtStartUp() {
        QFETCH(QString, how);
        QFETCH(QString, warning);
        Machine machine;
        machine.removeDrivers();
        machine.installBrokenDriver(how.toStdString());
        machine.variables["SIGMILL_PATIENCE"] = "0.06";
        const Ending ending = file_->verify(machine);
        QVERIFY2(ending.status == soundStatus && file_->allRightOn(machine), ending.account());
        QVERIFY2(ending.err.contains(warning), ending.account());
        QCOMPARE(recordsOnDevice(ending), 0);
    }

    void aVariantThatFailsItsFirstBuildGivesWayToTheNext_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<int>("status");
        QTest::newRow("the compiler crashes") << "crash 'typedef WIDE(ulong) Limb;'" << soundStatus;
        QTest::newRow("it miscompiles") << "rewrite 'sums[i], n->inverse' 'sums[i] + 1, n->inverse'"
                                        << wrongAnswerStatus;
    }

    void aVariantThatFailsItsFirstBuildGivesWayToTheNext() {
        QFETCH(QString, fault);
        QFETCH(int, status);
        Machine machine;
        inject(machine, fault);
        const Ending first = file_->verify(machine);
        QVERIFY2(first.status == status && file_->allRightOn(machine), first.account());
        QVERIFY2(first.err.contains("vector is barred"), first.account());
        QCOMPARE(recordsOnDevice(first), SignedFile::records);

        inject(machine, fault);
        QCOMPARE(file_->verify(machine).status, soundStatus);
        QVERIFY(!machine.calls().contains("fault"));
    }

    void aDamagedCacheIsBuiltAgain() {
        Machine machine;
        machine.copyCacheOf(*sound_);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(machine.path("cache"))) {
            if (!entry.is_regular_file())
                continue;
            std::string content = contentOf(entry.path());
            content[content.size() * 2 / 3] ^= 0x10;
            std::ofstream(entry.path()) << content;
        }
        inject(machine, "");
        const Ending ending = file_->verify(machine, options());
        QVERIFY2(ending.status == soundStatus && file_->allRightOn(machine), ending.account());
        QCOMPARE(recordsOnDevice(ending), SignedFile::records);
        QVERIFY(machine.calls().contains("clCreateProgramWithSource"));
    }

    void twoProcessesFillOneCacheAtOnce() {
        Machine machine;
        const auto one = file_->startVerifying(machine, options(), "one.csv");
        const auto other = file_->startVerifying(machine, options(), "other.csv");
        for (const Ending& ending : {Machine::finish(*one), Machine::finish(*other)})
            QVERIFY2(ending.status == soundStatus && recordsOnDevice(ending) == SignedFile::records, ending.account());
        QVERIFY(file_->allRightOn(machine, "one.csv") && file_->allRightOn(machine, "other.csv"));

        inject(machine, "");
        QCOMPARE(recordsOnDevice(file_->verify(machine, options())), SignedFile::records);
        QVERIFY(!machine.calls().contains("clCreateProgramWithSource"));
    }

    void cleanupTestCase() {
        file_.reset();
        sound_.reset();
    }
};

SIGMILL_SUITE(FaultsTest);

} // namespace sigmill::test

#include "faults_test.moc"
