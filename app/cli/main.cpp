#include "cli/command.h"
#include "system/abrupt_exit.h"
#include "system/arguments.h"
#include "system/exit_guard.h"
#include "system/folders.h"
#include "system/out_of_memory.h"
#include "system/signals.h"
#include "system/terminal.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace sigmill;
    const ExitGuard guard(static_cast<int>(ExitStatus::Trouble));
    reportUncaughtOutOfMemory();
    prepareStandardStreams();
    const Interrupts interrupts;
    Catalog catalog({.prober = thisProgram()});
    const ExitStatus status = cli::runCommandLine(programArguments(argc, argv, {"--exclude", "--principal", "probe"}),
                                                  {std::cout, std::cerr, catalog, interrupts.token()});
    return AbruptExit::withStatus(static_cast<int>(status));
}
