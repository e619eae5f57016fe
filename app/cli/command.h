#pragma once

#include "cli/arguments.h"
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

class Command {
public:
    virtual ~Command() = default;
    virtual void declare(Arguments& arguments) = 0;
    /// An exception is reported. Stopped and WrongAnswer have their own statuses, and any other means `Trouble`.
    virtual ExitStatus run(const Context& context) = 0;
};

/// Runs the command that `words` name; they do not include the program's own name.
ExitStatus runCommandLine(const std::vector<std::string>& words, const Context& context);

// Each of these has a file of its own and a line in the table in command.cpp.
std::unique_ptr<Command> makeVerifyCommand();
std::unique_ptr<Command> makeMergeCommand();
std::unique_ptr<Command> makeKeysCommand();
std::unique_ptr<Command> makeDevicesCommand();
std::unique_ptr<Command> makePrepareCommand();
std::unique_ptr<Command> makeGenerateCommand();
std::unique_ptr<Command> makePackCommand();
std::unique_ptr<Command> makeBenchCommand();
std::unique_ptr<Command> makeCheckCommand();
std::unique_ptr<Command> makeProbeCommand();

} // namespace sigmill::cli
