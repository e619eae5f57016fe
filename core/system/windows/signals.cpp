#include "system/signals.h"

#include "system/atomic_file.h"
#include "system/process_end.h"

#include <windows.h>

#include <atomic>

namespace sigmill {
namespace {

/// A console's handler can reach only what is static, and may outlive `main`.
std::stop_source* interruptSource;
std::atomic<int> interruptsSeen;

/// Runs on a thread of its own for Ctrl-C, Ctrl-Break and a console that is closed.
BOOL WINAPI onConsoleEvent(DWORD /*event*/) {
    constexpr DWORD graceMilliseconds = 3000;
    interruptSource->request_stop();
    if (++interruptsSeen <= 2)
        Sleep(graceMilliseconds);
    removeDrafts();
    os::leave(130);
}

} // namespace

Interrupts::Interrupts() {
    interruptSource = new std::stop_source(source_);
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

Interrupts::~Interrupts() = default;

} // namespace sigmill
