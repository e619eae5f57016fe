// Whole runs of `sigmill verify` with hashing on the device, behind a layer that makes PoCL misbehave.
#include "probe/machine.h"
#include "support/suite.h"

namespace sigmill::test {

class HashingFaultsTest : public QObject {
    Q_OBJECT

    /// Some signatures are invalid, and no device gave a wrong answer.
    static constexpr int soundStatus = 1;
    static constexpr int wrongAnswerStatus = 3;

    Ending verify(const Machine& machine) const {
        return machine.run({"verify", "--json", "--device", "opencl:0", "--cross-check", "off", "--keys",
                            home_.file("pool/keys.jwks"), home_.file("pool/signatures.jwt"), "--out",
                            machine.file("out.csv")});
    }

    Machine home_;
    /// It has built all but the hashing kernel.
    Machine onHost_;

private slots:
    void initTestCase() {
        // Tokens of one length under one key, so that stale text would verify in another token's place.
        home_.run({"generate", "--out", home_.file("pool"), "--count", "3000", "--invalid", "0.2", "--format", "jwt",
                   "--realistic", "--bits", "1024", "--key-count", "1"});
        QCOMPARE(verify(onHost_).status, soundStatus);
        home_.copyCacheOf(onHost_);
        home_.variables["SIGMILL_HASHING"] = "device";
        const Ending ending = verify(home_);
        QVERIFY2(ending.status == soundStatus && ending.json().value("valid") == 2400, ending.account());
    }

    void everyRowIsRightAfterAFault_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("warning");
        QTest::addColumn<int>("status");
        const auto add = [](const char* fault, const char* warning, int status) {
            QTest::newRow(fault) << fault << warning << status;
        };
        // The first launch of the kernel is its self-test.
        add("skip hash_text 1", "hashing kernel failed", wrongAnswerStatus);
        add("skip hash_text 4", "hashed or decoded wrongly", wrongAnswerStatus);
        add("skip tokens 4", "hashed or decoded wrongly", wrongAnswerStatus);
        add("flip all 4 hash_text", "canary", wrongAnswerStatus);
        add("lose clEnqueueReadBuffer 4 hash_text", "failed and was dropped", soundStatus);
        add("rewrite 'left >= 4' 'left >= 3'", "hashing kernel failed", wrongAnswerStatus);
        // One record of each launch, with a length that the self-test does not have there.
        add("rewrite 'left >= 4 ? word' 'left >= 4 ? word + (at == 400 && get_global_id(0) == 5)'",
            "hashed or decoded wrongly", wrongAnswerStatus);
        add("crash 'kernel void hash_text'", "hashing kernel failed", soundStatus);
    }

    void everyRowIsRightAfterAFault() {
        QFETCH(const QString, fault);
        QFETCH(const QString, warning);
        QFETCH(const int, status);
        Machine machine;
        machine.variables["SIGMILL_HASHING"] = "device";
        const bool isOfCompiler = fault.startsWith("rewrite") || fault.startsWith("crash");
        machine.copyCacheOf(isOfCompiler ? onHost_ : home_);
        machine.setFault(fault.toStdString());
        if (fault.startsWith("lose"))
            machine.excuseTheDriversLeaks();
        const Ending ending = verify(machine);
        QVERIFY2(machine.calls().contains("fault") && ending.status == status, ending.account());
        QVERIFY2(ending.err.contains(warning), ending.account());
        QVERIFY(contentOf(machine.path("out.csv")) == contentOf(onHost_.path("out.csv")));
    }

    void aCpuDeviceGetsNoTextUnlessThatIsAskedFor() {
        Machine machine;
        machine.copyCacheOf(home_);
        machine.setFault("skip hash_text 1");
        QCOMPARE(verify(machine).status, soundStatus);
        QVERIFY(!machine.calls().contains("fault"));
    }
};

SIGMILL_SUITE(HashingFaultsTest);

} // namespace sigmill::test

#include "hashing_faults_test.moc"
