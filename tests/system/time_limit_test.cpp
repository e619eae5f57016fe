#include "support/suite.h"
#include "system/time_limit.h"

namespace sigmill::test {

using namespace std::chrono_literals;

class TimeLimitTest : public QObject {
    Q_OBJECT

    /// How long a waiter goes on after a pause at the start of its 30 seconds.
    static std::chrono::milliseconds waitedAfter(std::chrono::hours pause) {
        const TimeLimit::Clock::time_point start;
        TimeLimit limit(30s, start);
        auto waited = 0ms;
        while (waited < 1min && !limit.hasPassed(start + pause + waited))
            waited += TimeLimit::beat;
        return waited;
    }

private slots:
    void itPassesWhenItsTimeIsUp() { QVERIFY(waitedAfter(0h) == 30s); }

    void aPauseDoesNotUseItUp() {
        const auto waited = waitedAfter(8h);
        QVERIFY(waited > 29s && waited <= 30s);
    }
};

SIGMILL_SUITE(TimeLimitTest);

} // namespace sigmill::test

#include "time_limit_test.moc"
