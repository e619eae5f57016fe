#include "system/exit_guard.h"

#include "system/abrupt_exit.h"
#include "system/atomic_file.h"
#include "system/process_end.h"

#include <atomic>

namespace sigmill {
namespace {

/// An exit handler can reach only what is static. 0 while there is no guard.
std::atomic<int> guardedStatus;

void overruleExit() {
    if (const int status = guardedStatus; status != 0) {
        os::printAtEnd("sigmill: A driver ended the program before its work was done.\n");
        removeDrafts();
        os::leave(status);
    }
}

} // namespace

ExitGuard::ExitGuard(int status) {
    AbruptExit::allow();
    guardedStatus = status;
    os::atAnyExit(overruleExit);
}

ExitGuard::~ExitGuard() {
    guardedStatus = 0;
}

} // namespace sigmill
