#include "system/signals.h"

#include "system/atomic_file.h"

#include <unistd.h>
#ifdef __APPLE__
#include <mach/mach.h>
#else
#include <semaphore.h>
#endif

#include <atomic>
#include <csignal>

namespace sigmill {
namespace {

// A signal handler can reach only what is static, and a semaphore is the one way in which it may wake a thread.
#ifdef __APPLE__
struct {
    semaphore_t own;
    void open() { ::semaphore_create(mach_task_self(), &own, SYNC_POLICY_FIFO, 0); }
    void post() const { ::semaphore_signal(own); }
    bool wait() const { return ::semaphore_wait(own) != KERN_ABORTED; }
} signalPosted;
#else
struct {
    sem_t own;
    void open() { ::sem_init(&own, 0, 0); }
    void post() { ::sem_post(&own); }
    bool wait() { return ::sem_wait(&own) == 0; }
} signalPosted;
#endif
std::atomic<int> signalsSeen;

void leaveInterrupted(int) {
    removeDrafts();
    ::_exit(130);
}

void onInterrupt(int number) {
    constexpr unsigned graceSeconds = 3;
    // `timeout` signals both its child and its group, so only a third signal is sure to be a repeated request.
    const int seen = ++signalsSeen;
    if (seen > 2)
        leaveInterrupted(number);
    if (seen == 1)
        ::alarm(graceSeconds);
    signalPosted.post();
}

void ignoreSignal(int) {}

void handleSignal(int number, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    ::sigaction(number, &action, nullptr);
}

} // namespace

Interrupts::Interrupts() {
    signalPosted.open();
    handleSignal(SIGINT, onInterrupt);
    handleSignal(SIGTERM, onInterrupt);
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) // `nohup` asks for it to stay ignored.
        handleSignal(SIGHUP, onInterrupt);
    handleSignal(SIGALRM, leaveInterrupted);
    // Unlike SIG_IGN, a handler is not passed on to child processes.
    handleSignal(SIGPIPE, ignoreSignal);
    handleSignal(SIGXFSZ, ignoreSignal);
    watcher_ = std::jthread([this] {
        while (!signalPosted.wait()) {
        }
        if (signalsSeen > 0)
            source_.request_stop();
    });
}

Interrupts::~Interrupts() {
    signalPosted.post();
}

} // namespace sigmill
