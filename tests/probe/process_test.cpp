// What working with drivers does to the whole process, which may be a host of the library.
#include "support/suite.h"
#include "system/abrupt_exit.h"
#include "system/environment.h"

#include <sys/wait.h>
#include <unistd.h>

namespace sigmill::test {

class ProcessTest : public QObject {
    Q_OBJECT

    static constexpr int fromExit = 5;
    static constexpr int fromHandler = 7;

    static int statusAfterAnAbandonedCall(bool allowed) {
        std::fflush(nullptr);
        const pid_t child = fork();
        if (child == 0) {
            std::atexit([] { std::_Exit(fromHandler); });
            if (allowed)
                AbruptExit::allow();
            const AbruptExit abandoned;
            std::exit(fromExit);
        }
        int status = 0;
        waitpid(child, &status, 0);
        return WEXITSTATUS(status);
    }

private slots:
    void aHostsExitHandlersRunAfterAnAbandonedCall() { QCOMPARE(statusAfterAnAbandonedCall(false), fromHandler); }
    void sigmillsOwnProgramsSkipTheirs() { QCOMPARE(statusAfterAnAbandonedCall(true), fromExit); }

    void aScopedVariableLeavesTheArrayThatGetenvMayBeWalking() {
        // From here on the array is one that `setenv` would change in place.
        qputenv("SIGMILL_TEST_OLD", "old");
        const Variables before = environmentVariables();
        char** const walked = environ;
        const std::vector<char*> entries(walked, walked + before.size() + 1);
        {
            const ScopedVariable changed("SIGMILL_TEST_OLD", "changed");
            const ScopedVariable added("SIGMILL_TEST_NEW", "added");
            QCOMPARE(qgetenv("SIGMILL_TEST_OLD"), "changed");
            QCOMPARE(qgetenv("SIGMILL_TEST_NEW"), "added");
            QVERIFY(std::equal(entries.begin(), entries.end(), walked));
        }
        QVERIFY(environmentVariables() == before);
    }
};

SIGMILL_SUITE(ProcessTest);

} // namespace sigmill::test

#include "process_test.moc"
