#pragma once

#include "output/conclusion.h"
#include "probe/catalog.h"

#include <iosfwd>

namespace sigmill::cli {

/// What a command runs in. Users' and drivers' text goes through `printable` before it reaches a stream.
struct Context {
    std::ostream& out;
    std::ostream& err;
    Catalog& catalog;
    /// Ctrl-C.
    std::stop_token stop;

    /// One line on standard error.
    void warn(const Note& note) const;
    void fail(const Note& note) const;
};

struct Arguments;

/// Declares its arguments, reads them, and does the work. An exception is reported: Stopped and WrongAnswer have their
/// own statuses, and any other means `Trouble`.
using RunCommand = ExitStatus(Arguments& arguments, const Context& context);

// Each of these has a file of its own and a line in the table in command.cpp.
RunCommand verifyCommand, mergeCommand, keysCommand, devicesCommand, prepareCommand, packCommand, generateCommand,
    benchCommand, checkCommand, probeCommand;

struct Command {
    const char* name = nullptr;
    RunCommand* run = nullptr;
    /// One line for the help. Empty hides the command.
    const char* description = nullptr;
};

/// Runs the command that `words` name; they do not include the program's own name.
ExitStatus runCommandLine(const std::vector<std::string>& words, const Context& context);

} // namespace sigmill::cli
