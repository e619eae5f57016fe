// The driver check with nothing in front of the drivers.
#include "probe/signed_file.h"
#include "support/suite.h"

namespace sigmill::test {

class RealDriversTest : public QObject {
    Q_OBJECT

    static bool useRusticl(Machine& machine) {
        machine.removeDrivers();
        machine.variables["RUSTICL_ENABLE"] = "llvmpipe";
        return machine.installDriver("rusticl.icd");
    }

private slots:
    void poclPassesTheWholeCheck() {
        const Ending ending = Machine().run({"check"});
        QVERIFY2(ending.status == 0 && ending.out.contains("opencl:0 passed."), ending.account());
    }

    void rusticlIsRightOrRefusedWithTheReason() {
        Machine machine;
        SIGMILL_NEEDS(useRusticl(machine), "Rusticl");
        const SignedFile file;
        const Ending ending = file.verify(machine, {"--cross-check", "off"});
        QVERIFY2(file.allRightOn(machine), ending.account());
        const bool refused = recordsOnDevice(ending) == 0 && ending.err.contains("barred");
        QVERIFY2(refused || recordsOnDevice(ending) == SignedFile::records, ending.account());
    }

    void theCheckNamesTheLoopsThatRusticlCutsShort() {
        Machine machine;
        SIGMILL_NEEDS(useRusticl(machine), "Rusticl");
        if (!machine.run({"devices"}).out.contains("driver 22.3."))
            QSKIP("Only Mesa 22.3 is known to have this fault");
        const Ending ending = machine.run({"check", "--device", "opencl:0", "--only", "probe/", "--only",
                                           "known-answers/integer/2048", "--reproducer", machine.file("found")});
        QVERIFY2(ending.status == 3 && ending.out.contains("failed   probe/long-loop"), ending.account());
        QCOMPARE(machine.run({"check", "--replay", machine.file("found/probe-long-loop")}).status, 3);
        QCOMPARE(Machine().run({"check", "--replay", machine.file("found")}).status, 0);

        const SignedFile file;
        const Ending run = file.verify(machine, {"--cross-check", "off"});
        QVERIFY2(file.allRightOn(machine) && recordsOnDevice(run) == 0, run.account());
        QVERIFY2(run.err.contains("probe/long-loop"), run.account());
    }
};

SIGMILL_SUITE(RealDriversTest);

} // namespace sigmill::test

#include "real_drivers_test.moc"
