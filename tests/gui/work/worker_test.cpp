#include "bench/pool_input.h"
#include "gui/patience.h"
#include "output/rate_history.h"
#include "run/engines.h"
#include "support/new_user.h"
#include "support/suite.h"
#include "system/folders.h"
#include "work/race.h"
#include "work/record_query.h"
#include "work/run_history.h"
#include "work/verification.h"
#include "work/worker.h"

#include <semaphore>

namespace sigmill::test {

using gui::Outcome;
using gui::Worker;

class WorkerTest : public QObject {
    Q_OBJECT

    static void runUntilStopped(const Worker::Link& link) {
        while (!link.stop.stop_requested())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        throw Stopped();
    }

    static Outcome outcomeOf(Worker::Task task) {
        Worker worker;
        Outcome ended{.error = Note("It never ended.")};
        worker.start(std::move(task), [&](const Outcome& outcome) { ended = outcome; });
        [&] { SIGMILL_AWAIT(!worker.busy()); }();
        return ended;
    }

private Q_SLOTS:
    void postsArriveInOrderOnTheOwnersThreadBeforeTheEnd() {
        Worker worker;
        std::vector<int> seen;
        const auto owner = std::this_thread::get_id();
        worker.start(
            [&](const Worker::Link& link) {
                for (int number = 1; number <= 3; ++number)
                    link.post([&, number] { seen.push_back(std::this_thread::get_id() == owner ? number : -1); });
            },
            [&](const Outcome&) { seen.push_back(4); });
        SIGMILL_AWAIT(!worker.busy());
        QCOMPARE(seen, std::vector({1, 2, 3, 4}));
    }

    void whatAJobThrowsIsReported() {
        QVERIFY(outcomeOf([](const Worker::Link&) {}).completed());
        QVERIFY(outcomeOf([](const Worker::Link&) { throw Stopped(); }).stopped);
        QCOMPARE(outcomeOf([](const Worker::Link&) { throw Error(Note("No.")); }).error.english(), "No.");
        QVERIFY(outcomeOf([](const Worker::Link&) { throw std::logic_error("odd"); }).error.english().ends_with("odd"));
    }

    void nothingArrivesFromAJobThatWasReplaced() {
        std::binary_semaphore goOn(0);
        std::binary_semaphore posted(0);
        std::string seen;
        Worker worker;
        worker.start(
            [&](const Worker::Link& link) {
                goOn.acquire();
                link.post([&] { seen += "old post "; });
                posted.release();
            },
            [&](const Outcome&) { seen += "old end "; });
        worker.start([&](const Worker::Link&) { posted.acquire(); }, [&](const Outcome&) { seen += "new end"; });
        goOn.release();
        SIGMILL_AWAIT(!worker.busy());
        QCOMPARE(seen, "new end");
    }

    void stopIsReportedAndDestructionStops() {
        bool stopped = false;
        Worker worker;
        worker.start(runUntilStopped, [&](const Outcome& outcome) { stopped = outcome.stopped; });
        worker.stop();
        QVERIFY(worker.stopping());
        SIGMILL_AWAIT(stopped);
        worker.start(runUntilStopped);
    }

    void aRunCanBeReadWhileItGoesOn() {
        gui::Verification run({{.job = {.devices = {quickEngine()}}}, 600});
        const EngineSource engines = gui::enginesOf(std::make_shared<Catalog>());
        Worker worker;
        worker.start([&](const Worker::Link& link) { run.run(engines, link.stop); }, {},
                     [&] {
                         run.sample();
                         const auto found = gui::runQuery(
                             run.records(), {.verdicts = gui::anyFailure, .sortedBy = gui::RecordColumn::Verdict});
                         if (!found.rows.empty()) {
                             QCOMPARE(run.records().row(found.rows.back()).verdict(), Verdict::Invalid);
                             if (run.progress().counts.records() > 2 * demoPool().size)
                                 worker.stop();
                         }
                     });
        SIGMILL_AWAIT(!worker.busy());
        QVERIFY(run.summary()->interrupted);
        // A late stop finds the list full.
        QVERIFY(run.records().count(Verdict::Invalid) == run.summary()->counts.of(Verdict::Invalid) ||
                !run.records().hasRoom(Verdict::Invalid));
    }

    void everyLaneOfARaceGetsItsTurn() {
        SIGMILL_NEEDS_SIMD();
        gui::Race race({{.id = "simd"}, {.id = "openssl"}}, KeyType::Rsa, {}, 0.2);
        const EngineSource engines = KeptEngines(gui::enginesOf(std::make_shared<Catalog>())).source();
        Worker worker;
        worker.start([&](const Worker::Link& link) { race.run(engines, link.stop); });
        SIGMILL_AWAIT(race.lanes().front().rate > 0 && race.lanes().back().rate > 0);
        QVERIFY(race.lanes().front().agreement.confirmed() > 0);
        QCOMPARE(race.lanes().back().agreement.confirmed(), 0U);
    }

    void theListKeepsFailuresPastTheValidLimit() {
        const Pool pool({.size = 10, .bits = 1024, .keyCount = 1});
        RecordList list({.failures = 12, .valid = 5});
        Chunk chunk;
        for (std::uint64_t first = 0; first < 200; first += 100) {
            readPool(pool, first, 100, chunk);
            for (Record& record : chunk.records)
                record.reason = record.line % 10 == 0 ? Reason::Mismatch : Reason::None;
            std::string text;
            list.format(chunk, chunk.records, text);
            list.take(text);
        }
        QCOMPARE(list.count(Verdict::Valid), 5U);
        QCOMPARE(list.count(Verdict::Invalid), 12U);
        QCOMPARE(list[16].line, 120U);
        QCOMPARE(list[16].position, 119U);
    }

    void theHistoryDropsItsOldestRuns() {
        const TemporaryFolder data;
        becomeNewUser(data.path());
        gui::addToHistory({.host = "oldest"}, RecordList());
        const std::filesystem::path first = gui::listRuns().front().path;
        for (std::size_t copy = 1; copy < gui::maxPastRuns; ++copy)
            copy_file(first, gui::historyFolder() / ("0001-" + std::to_string(100 + copy) + ".sigrun"));
        gui::addToHistory({.host = "newest"}, RecordList());
        const std::vector<gui::PastRun> runs = gui::listRuns();
        QCOMPARE(runs.size(), gui::maxPastRuns);
        QCOMPARE(runs.front().facts.host, "newest");
        QCOMPARE(runs.back().path.filename().string(), "0001-102.sigrun");
    }

    void aLongHistoryStaysSmallAndEndsInThePresent() {
        RateHistory history;
        Progress progress{.devices = {{.id = "simd"}}};
        for (int step = 1; step <= 72'000; ++step) {
            progress.seconds = step * 0.05;
            progress.devices.front().records += 50;
            history.add(progress, step == 72'000);
        }
        QVERIFY(history.samples().size() <= RateHistory::maxSamples);
        QVERIFY(history.samples().front().seconds < 1);
        QCOMPARE(history.samples().back().seconds, 3600.0);
        QCOMPARE(std::lround(history.samples().back().rates.front()), 1000);
    }
};

SIGMILL_SUITE(WorkerTest);

} // namespace sigmill::test

#include "worker_test.moc"
