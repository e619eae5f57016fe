// This program is its own child: SIGMILL_TEST_ROLE says what it does in place of running suites.
#include "support/suite.h"
#include "system/abrupt_exit.h"
#include "system/arguments.h"
#include "system/child_process.h"
#include "system/exit_guard.h"
#include "system/folders.h"
#include "system/out_of_memory.h"
#include "system/terminal.h"

#include <windows.h>

#include <condition_variable>
#include <iostream>
#include <shared_mutex>
#include <thread>

namespace sigmill::test {
namespace {

ChildProcess startAs(const std::string& role, std::vector<std::string> arguments = {}) {
    Variables variables = environmentVariables();
    variables["SIGMILL_TEST_ROLE"] = role;
    return {thisProgram(), std::move(arguments), variables};
}

std::string nextLine(ChildProcess& child) {
    TimeLimit limit(std::chrono::seconds(120));
    return child.readLine(limit, {}).value_or("the end");
}

int statusAs(const std::string& role) {
    ChildProcess child = startAs(role);
    while (nextLine(child) != "the end") {
    }
    return child.end().value().status;
}

[[noreturn]] void play(const std::string& role) {
    becomeDisposable();
    prepareStandardStreams();
    if (role == "echo") {
        for (const std::string& word : programArguments(0, nullptr, {}))
            std::cout << word << '\n';
    } else if (role == "sleeper") {
        std::cout << GetCurrentProcessId() << std::endl;
        Sleep(INFINITE);
    } else if (role == "parent") {
        ChildProcess child = startAs("sleeper");
        std::cout << GetCurrentProcessId() << '\n' << nextLine(child) << std::endl;
        Sleep(INFINITE);
    } else if (role == "driver that exits") {
        const ExitGuard guard(2);
        ExitProcess(0);
    } else if (role == "abort") {
        reportUncaughtOutOfMemory();
        std::abort();
    } else if (role == "abandoned call") {
        std::atexit([] { std::_Exit(7); });
        AbruptExit::allow();
        const AbruptExit abandoned;
        std::exit(AbruptExit::withStatus(5));
    }
    std::exit(0);
}

const bool playsItsRole = registerApplication([](int& argc, char** argv) {
    if (const char* role = std::getenv("SIGMILL_TEST_ROLE"))
        play(role);
    return std::make_unique<QCoreApplication>(argc, argv);
});

} // namespace

class ProcessesTest : public QObject {
    Q_OBJECT

private slots:
    void argumentsArriveAsTheyWere() {
        const std::vector<std::string> words{"", "a b", R"(C:\a b\)", R"(\\"quoted\" ")", "签名 🔑", "%PATH% ^&|"};
        ChildProcess child = startAs("echo", words);
        for (const std::string& word : words)
            QCOMPARE(nextLine(child), word);
        QCOMPARE(nextLine(child), "the end");
    }

    void aChildEndsWhenItsParentIsKilled() {
        ChildProcess parent = startAs("parent");
        const auto nextProcess = [&] {
            return OpenProcess(SYNCHRONIZE | PROCESS_TERMINATE, FALSE, std::stoul(nextLine(parent)));
        };
        const HANDLE victim = nextProcess();
        const HANDLE orphan = nextProcess();
        QCOMPARE(WaitForSingleObject(orphan, 0), DWORD{WAIT_TIMEOUT});
        QVERIFY(TerminateProcess(victim, 1));
        QCOMPARE(WaitForSingleObject(orphan, 60'000), WAIT_OBJECT_0);
    }

    void aSharedMutexHoldsFromItsFirstUse() {
        std::vector<std::shared_mutex> mutexes(20'000);
        std::vector<std::atomic<int>> arrived(mutexes.size());
        std::vector<std::atomic<int>> inside(mutexes.size());
        std::atomic<int> overlaps = 0;
        const auto enterEach = [&] {
            for (std::size_t index = 0; index < mutexes.size(); ++index) {
                for (++arrived[index]; arrived[index] < 2;)
                    std::this_thread::yield();
                const std::scoped_lock lock(mutexes[index]);
                overlaps += inside[index]++;
                std::this_thread::yield();
                --inside[index];
            }
        };
        std::thread other(enterEach);
        enterEach();
        other.join();
        QCOMPARE(overlaps.load(), 0);
    }

    void aWaitOutlastsALostWakeUp() {
        std::mutex mutex;
        std::condition_variable neverNotified;
        bool isDone = false;
        std::unique_lock lock(mutex);
        const std::jthread other([&] {
            const std::scoped_lock own(mutex);
            isDone = true;
        });
        neverNotified.wait(lock, [&] { return isDone; });
        QVERIFY(isDone);
    }

    void aDriverThatExitsIsNoSuccess() { QCOMPARE(statusAs("driver that exits"), 2); }
    void anAbortIsNoWrongAnswer() { QCOMPARE(statusAs("abort"), 134); }
    void anAbandonedCallKeepsTheStatus() { QCOMPARE(statusAs("abandoned call"), 5); }
};

SIGMILL_SUITE(ProcessesTest);

} // namespace sigmill::test

#include "processes_test.moc"
