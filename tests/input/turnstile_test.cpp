#include "input/turnstile.h"
#include "support/suite.h"

#include <future>

namespace sigmill::test {

class TurnstileTest : public QObject {
    Q_OBJECT

    /// Returns once the turn's thread is waiting.
    static std::future<bool> arriveEarly(Turnstile& turnstile, std::uint64_t turn, std::function<void()> step) {
        const auto waiting = std::make_shared<std::promise<void>>();
        std::future<void> waits = waiting->get_future();
        auto passed = std::async(std::launch::async, [&turnstile, turn, waiting, step = std::move(step)] {
            Turnstile::onWait = [waiting](bool starts) {
                if (starts)
                    waiting->set_value();
            };
            return turnstile.pass(turn, step);
        });
        waits.wait();
        return passed;
    }

private slots:
    void stepsKeepTheOrderOfTheirTurns() {
        Turnstile turnstile;
        std::string order;
        auto third = arriveEarly(turnstile, 2, [&] { order += 'c'; });
        auto second = arriveEarly(turnstile, 1, [&] { order += 'b'; });
        QVERIFY(turnstile.pass(0, [&] { order += 'a'; }));
        QCOMPARE(order, "abc");
        QVERIFY(second.get() && third.get());
    }

    void aStepThrowsOnItsOwnThreadAndLaterOnesAreNotTaken() {
        Turnstile turnstile;
        bool wentOn = false;
        auto second = arriveEarly(turnstile, 1, [] { throw std::range_error("failed"); });
        auto third = arriveEarly(turnstile, 2, [&] { wentOn = true; });
        QVERIFY(turnstile.pass(0, [] {}));
        QVERIFY_THROWS_EXCEPTION(std::range_error, second.get());
        turnstile.abandon(1);
        QVERIFY(!third.get());
        QVERIFY(!turnstile.pass(3, [&] { wentOn = true; }));
        QVERIFY(!wentOn);
    }

    void turnsBeforeAnAbandonedOneStillPass() {
        Turnstile turnstile;
        auto second = arriveEarly(turnstile, 1, [] {});
        turnstile.abandon(2);
        QVERIFY(turnstile.pass(0, [] {}));
        QVERIFY(second.get());
    }
};

SIGMILL_SUITE(TurnstileTest);

} // namespace sigmill::test

#include "turnstile_test.moc"
