#include "system/abrupt_exit.h"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <iostream>

namespace sigmill {
namespace {

std::atomic<int>& abruptExitHolders() {
    static std::atomic<int> count = 0;
    return count;
}

void leaveIfHeld(int status, void*) {
    if (abruptExitHolders() == 0)
        return;
    std::cout.flush();
    std::fflush(nullptr);
    std::_Exit(status);
}

} // namespace

AbruptExit::AbruptExit() {
    ++abruptExitHolders();
    // Exit handlers run last to first, so it is registered anew to come before those of libraries loaded meanwhile.
    on_exit(leaveIfHeld, nullptr);
}

AbruptExit::~AbruptExit() {
    --abruptExitHolders();
}

} // namespace sigmill
