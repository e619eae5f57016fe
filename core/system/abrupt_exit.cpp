#include "system/abrupt_exit.h"

#include "system/process_end.h"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <iostream>

namespace sigmill {
namespace {

/// An exit handler can reach only what is static.
std::atomic<int> abruptExitHolders;
std::atomic<bool> abruptExitAllowed;
std::atomic<int> statusOfMain = 2;

void leaveIfHeld(int status, void*) {
    if (abruptExitHolders == 0)
        return;
    std::cout.flush();
    std::fflush(nullptr);
    os::leave(status);
}

} // namespace

void AbruptExit::allow() {
    abruptExitAllowed = true;
}

int AbruptExit::withStatus(int status) {
    return statusOfMain = status;
}

AbruptExit::AbruptExit() {
    ++abruptExitHolders;
    // Exit handlers run last to first, so it is registered anew to come before those of libraries loaded meanwhile.
    if (!abruptExitAllowed)
        return;
#ifdef __GLIBC__
    on_exit(leaveIfHeld, nullptr);
#else
    std::atexit([] { leaveIfHeld(statusOfMain, nullptr); });
#endif
}

AbruptExit::~AbruptExit() {
    --abruptExitHolders;
}

} // namespace sigmill
