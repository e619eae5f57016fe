#include "system/abrupt_exit.h"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <iostream>

namespace sigmill {
namespace {

/// An exit handler can reach only what is static.
std::atomic<int> abruptExitHolders;
std::atomic<bool> abruptExitAllowed;

void leaveIfHeld(int status, void*) {
    if (abruptExitHolders == 0)
        return;
    std::cout.flush();
    std::fflush(nullptr);
    std::_Exit(status);
}

} // namespace

void AbruptExit::allow() {
    abruptExitAllowed = true;
}

AbruptExit::AbruptExit() {
    ++abruptExitHolders;
    // Exit handlers run last to first, so it is registered anew to come before those of libraries loaded meanwhile.
    if (abruptExitAllowed)
        on_exit(leaveIfHeld, nullptr);
}

AbruptExit::~AbruptExit() {
    --abruptExitHolders;
}

} // namespace sigmill
