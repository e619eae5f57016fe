#include "cli/command.h"
#include "system/folders.h"
#include "system/signals.h"
#include "system/terminal.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace sigmill;
    reserveStandardStreams();
    const Interrupts interrupts;
    Catalog catalog({.prober = thisProgram()});
    return static_cast<int>(
        cli::runCommandLine({argv + 1, argv + argc}, {std::cout, std::cerr, catalog, interrupts.token()}));
}
