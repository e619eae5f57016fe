#include "cli/command.h"

#include "base/display.h"

#include <ostream>

namespace sigmill::cli {
namespace {

struct CommandEntry {
    const char* name;
    std::unique_ptr<Command> (*make)();
    /// Empty hides the command.
    const char* description;
};

std::vector<CommandEntry> commandTable() {
    return {
        {"verify", makeVerifyCommand, "Verify the signatures in files and folders"},
        {"keys", makeKeysCommand, "List the keys in files, with their names and restrictions"},
        {"devices", makeDevicesCommand, "List the OpenCL devices and CPU engines"},
        {"pack", makePackCommand, "Parse and hash signatures once, into a file that is verified fastest"},
        {"generate", makeGenerateCommand, "Make test signatures, their keys and the right verdicts"},
        {"bench", makeBenchCommand, "Measure how fast the devices verify"},
        {"check", makeCheckCommand, "Test the devices and their drivers for wrong answers"},
        {"probe", makeProbeCommand, ""},
    };
}

ExitStatus dispatchCommand(const std::vector<std::string>& words, const Context& context) {
    std::vector<std::unique_ptr<Command>> commands;
    std::vector<Subcommand> subcommands;
    for (const CommandEntry& entry : commandTable()) {
        Command& command = *commands.emplace_back(entry.make());
        subcommands.push_back({entry.name, entry.description, std::bind_front(&Command::declare, &command)});
    }
    const ParsedCommandLine parsed = parseCommandLine(words, subcommands);
    context.out << parsed.text;
    return parsed.subcommand ? commands[*parsed.subcommand]->run(context) : ExitStatus::Success;
}

} // namespace

void Context::warn(const Note& note) const {
    err << "sigmill: warning: " + printable(note.english()) + '\n';
}

void Context::fail(const Note& note) const {
    err << "sigmill: " + printable(note.english()) + '\n';
}

ExitStatus runCommandLine(const std::vector<std::string>& words, const Context& context) {
    ExitStatus status = ExitStatus::Trouble;
    try {
        status = dispatchCommand(words, context);
    } catch (const Stopped&) {
        context.fail(Note("Interrupted."));
        status = ExitStatus::Interrupted;
    } catch (const WrongAnswer& error) {
        context.fail(error.note());
        status = ExitStatus::WrongAnswer;
    } catch (const std::exception& error) {
        context.fail(Note("%1", error.what()));
    }
    if (!context.out.flush()) {
        context.fail(Note("Cannot write to standard output."));
        status = std::max(status, ExitStatus::Trouble);
    }
    return status;
}

} // namespace sigmill::cli
