// Whole runs of `sigmill verify` and `sigmill check` on curves, behind a layer that makes PoCL misbehave.
#include "probe/signed_file.h"
#include "support/suite.h"

namespace sigmill::test {

class CurveFaultsTest : public QObject {
    Q_OBJECT

    /// Some signatures are invalid, and no device gave a wrong answer.
    static constexpr int soundStatus = 1;
    static constexpr int wrongAnswerStatus = 3;

    /// A file, and the machine on which it was verified without a fault.
    struct SoundRun {
        explicit SoundRun(const QStringList& keys) : file(keys) {}
        SignedFile file;
        Machine machine;
    };

    Ending verifyWithFault(Machine& machine, const QString& name, const QString& fault,
                           const QStringList& options = {"--cross-check", "off"}) const {
        machine.copyCacheOf(runs_.at(name).machine);
        machine.setFault(fault.toStdString());
        return runs_.at(name).file.verify(machine, options);
    }

    static Ending check(const Machine& machine, const QStringList& options) {
        return machine.run(QStringList{"check", "--device", "opencl:0"} + options);
    }

    std::map<QString, SoundRun> runs_;

private slots:
    void initTestCase() {
        // With a new key for each record, only the self-test and the job itself launch `walk_keys`.
        for (const QString algorithm : {"p256", "p384", "ed25519"})
            runs_.try_emplace(algorithm, QStringList{"--algorithm", algorithm, "--key-count", "each"});
        runs_.try_emplace("one key", QStringList{"--algorithm", "p256", "--key-count", "1"});
        for (auto& [name, run] : runs_) {
            const Ending ending = run.file.verify(run.machine, {"--cross-check", "off"});
            QVERIFY2(ending.status == soundStatus && run.file.allRightOn(run.machine), ending.account());
            QCOMPARE(recordsOnDevice(ending), SignedFile::records);
        }
    }

    void aWrongLaunchIsCaughtAndEveryVerdictIsRight_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("guard");
        QTest::addColumn<QStringList>("options");
        const auto add = [](const QString& name, const QString& fault, const QString& guard,
                            const QStringList& options = {"--cross-check", "off"}) {
            QTest::newRow(qPrintable(name + ": " + fault)) << name << fault << guard << options;
        };
        // The self-test launches `walk_keys` once, and `walk_tables` and `fill_rows` twice.
        for (const QString name : {"p256", "p384", "ed25519"}) {
            add(name, "flip all 2 walk_keys", "canary");
            add(name, "skip download 2 walk_keys", "without its verdicts");
            add(name, "skip fill_rows 3", "multiples gave a wrong result");
        }
        add("p256", "flip last 1 walk_keys", "self-test");
        add("p256", "flip last 2 walk_keys", "OpenSSL", {"--cross-check", "all"});
        add("p256", "skip walk_keys 2", "without its verdicts");
        add("ed25519", "skip compare_points 2 walk_keys", "without its verdicts");
        // Under a forced variant a key gets its table within the call that brings it.
        const QStringList forced{"--variant", "curve", "--cross-check", "off"};
        add("one key", "skip start_rows 5", "multiples gave a wrong result", forced);
        add("one key", "skip walk_tables 6", "without its verdicts", forced);
    }

    void aWrongLaunchIsCaughtAndEveryVerdictIsRight() {
        QFETCH(QString, name);
        QFETCH(QString, fault);
        QFETCH(QString, guard);
        QFETCH(QStringList, options);
        Machine machine;
        const Ending ending = verifyWithFault(machine, name, fault, options);
        QVERIFY2(ending.status == wrongAnswerStatus && runs_.at(name).file.allRightOn(machine), ending.account());
        QVERIFY2(ending.err.contains(guard), ending.account());
        QVERIFY(recordsOnDevice(ending) < SignedFile::records);
    }

    /// The proof that `flip last` is a fault that only OpenSSL can see.
    void oneFlippedVerdictGetsThroughWithoutTheCrossCheck() {
        Machine machine;
        QCOMPARE(verifyWithFault(machine, "p256", "flip last 2 walk_keys").status, soundStatus);
        QVERIFY(!runs_.at("p256").file.allRightOn(machine));
    }

    void aCompilerThatCrashesOnCurvesCostsTheDeviceOnlyThose() {
        const SignedFile& curves = runs_.at("one key").file;
        Machine machine;
        machine.setFault("crash walk_tables");
        const Ending first = curves.verify(machine);
        QVERIFY2(first.status == soundStatus && curves.allRightOn(machine), first.account());
        QVERIFY2(first.err.contains("curve is barred") && recordsOnDevice(first) == 0, first.account());

        machine.setFault("crash walk_tables");
        const SignedFile rsa;
        const Ending mixed = curves.verify(machine, rsa.arguments());
        QVERIFY2(recordsOnDevice(mixed) == SignedFile::records && mixed.err.contains("barred"), mixed.account());
        QVERIFY(!machine.calls().contains("fault"));
    }

    void theCheckPassesOnASoundDriver() {
        const Ending ending = check(Machine(), {"--only", "known-answers/curve/"});
        QVERIFY2(ending.status == 0, ending.account());
        for (const QString curve : {"p256", "p384", "ed25519"})
            QVERIFY2(ending.out.contains("passed   known-answers/curve/" + curve), ending.account());
    }

    /// A random signature meets this fault once in 2^128 times.
    void theCheckFindsAFaultInARarePathAndItsReproducerReplays() {
        Machine machine;
        machine.setFault("rewrite 'add_to(&x, ORDER)' '1'");
        const Ending ending =
            check(machine, {"--only", "known-answers/curve/p256", "--reproducer", machine.file("found")});
        QVERIFY2(ending.status == wrongAnswerStatus && ending.out.contains("barred on it: curve."), ending.account());
        const auto folder = machine.path("found/known-answers-curve-p256");
        QCOMPARE(QString::fromStdString(contentOf(folder / "expected.hex")).simplified().count(' '), 0);
        QCOMPARE(check(machine, {"--replay", machine.file("found")}).status, wrongAnswerStatus);
        QCOMPARE(check(Machine(), {"--replay", machine.file("found")}).status, 0);
    }

    void cleanupTestCase() { runs_.clear(); }
};

SIGMILL_SUITE(CurveFaultsTest);

} // namespace sigmill::test

#include "curve_faults_test.moc"
