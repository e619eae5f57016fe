#include "engines/opencl/runtime/driver_thread.h"

#include "support/suite.h"

#include <future>

namespace sigmill::test {

class DriverThreadTest : public QObject {
    Q_OBJECT

    static constexpr std::chrono::minutes ample{1};

private slots:
    void resultsAndExceptionsReachTheCaller() {
        DriverThread thread;
        QVERIFY_THROWS_EXCEPTION(WrongAnswer, thread.run([] { throw WrongAnswer(Note("wrong")); }, ample, {}));
        QCOMPARE(thread.get([] { return 7; }, ample, {}), 7);
    }

    void aCallPastItsLimitIsLeftBehindAndTheNextStillRuns() {
        DriverThread thread;
        std::promise<void> release;
        const auto stuck = [released = release.get_future().share()] { released.wait(); };
        QVERIFY_THROWS_EXCEPTION(EngineFailure, thread.run(stuck, std::chrono::milliseconds(20), {}));
        QCOMPARE(thread.get([] { return 7; }, ample, {}), 7);
        release.set_value();
    }

    void aStopLeavesACallBehind() {
        std::stop_source source;
        std::promise<void> release;
        const auto stuck = [source, released = release.get_future().share()]() mutable {
            source.request_stop();
            released.wait();
        };
        QVERIFY_THROWS_EXCEPTION(Stopped, DriverThread().run(stuck, ample, source.get_token()));
        release.set_value();
    }
};

SIGMILL_SUITE(DriverThreadTest);

} // namespace sigmill::test

#include "driver_thread_test.moc"
