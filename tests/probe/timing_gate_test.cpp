#include "engines/opencl/runtime/timing_gate.h"
#include "support/suite.h"

#include <atomic>
#include <thread>

namespace sigmill::test {

class TimingGateTest : public QObject {
    Q_OBJECT

    using Pass = opencl::TimingGate::Pass;

private slots:
    void aTimedLaunchGetsItsTurnAndHasTheDeviceToItself() {
        opencl::TimingGate gate;
        std::atomic<int> running = 0;
        std::atomic<int> launches = 0;
        std::vector<std::jthread> others;
        others.reserve(4);
        for (int i = 0; i < 4; ++i)
            others.emplace_back([&](const std::stop_token& stop) {
                while (!stop.stop_requested()) {
                    const Pass pass(gate, false, {});
                    ++running, ++launches;
                    std::this_thread::sleep_for(std::chrono::milliseconds(1));
                    --running;
                }
            });
        for (int turn = 0; turn < 20; ++turn) {
            while (launches < 8 * turn)
                std::this_thread::yield();
            const Pass pass(gate, true, {});
            QCOMPARE(running.load(), 0);
        }
    }

    void aTimedLaunchThatIsStoppedLetsTheOthersIn() {
        opencl::TimingGate gate;
        const Pass running(gate, false, {});
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Stopped, Pass(gate, true, stop.get_token()));
        QVERIFY_THROWS_NO_EXCEPTION(Pass(gate, false, stop.get_token()));
    }
};

SIGMILL_SUITE(TimingGateTest);

} // namespace sigmill::test

#include "timing_gate_test.moc"
