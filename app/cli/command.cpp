#include "cli/command.h"

#include "base/display.h"
#include "syntax/token_search.h"
#include "system/out_of_memory.h"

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
        {"merge", makeMergeCommand, "Join the saved runs of all shares, and notice a missing one"},
        {"keys", makeKeysCommand, "List the keys in files, with their names and restrictions"},
        {"devices", makeDevicesCommand, "List the OpenCL devices and CPU engines"},
        {"prepare", makePrepareCommand, "Build and time the devices' kernels ahead of the first job"},
        {"pack", makePackCommand, "Parse and hash signatures once, into a file that is verified fastest"},
        {"generate", makeGenerateCommand, "Make test signatures, their keys and the right verdicts"},
        {"bench", makeBenchCommand, "Measure how fast the devices verify"},
        {"check", makeCheckCommand, "Test the devices and their drivers for wrong answers"},
        {"probe", makeProbeCommand, ""},
    };
}

/// Comes before all parsing, since nearly every message about a wrong argument quotes it, and messages end up in logs.
void refuseSecrets(const std::vector<std::string>& words) {
    Bytes scratch;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& word = words[index];
        if (std::error_code ignored; std::filesystem::exists(word, ignored))
            continue;
        if (!findToken(word, scratch).empty())
            throw UsageError(Note("Argument %1 is a token, but Sigmill takes only the names of files. To verify it, "
                                  "run: echo \"$TOKEN\" | sigmill verify --keys KEYS -",
                                  index + 1));
        if (word.find("-----BEGIN ") != std::string::npos || word.find("\"kty\"") != std::string::npos)
            throw UsageError(Note("Argument %1 is the text of a key or a certificate, but Sigmill takes only the names "
                                  "of files. Save it to a file, or pipe it in and write - in its place.",
                                  index + 1));
    }
}

ExitStatus dispatchCommand(const std::vector<std::string>& words, const Context& context) {
    refuseSecrets(words);
    std::vector<std::unique_ptr<Command>> commands;
    std::vector<Subcommand> subcommands;
    for (const CommandEntry& entry : commandTable()) {
        subcommands.push_back({entry.name, entry.description});
        commands.emplace_back(entry.make())->declare(subcommands.back().arguments);
    }
    const auto chosen = parseCommandLine(words, subcommands, context.out);
    return chosen ? commands[*chosen]->run(context) : ExitStatus::Success;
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
        context.fail(isOutOfMemory(error) ? Note(outOfMemoryText) : Note("%1", error.what()));
    }
    if (!context.out.flush()) {
        context.fail(Note("Cannot write to standard output."));
        status = std::max(status, ExitStatus::Trouble);
    }
    return status;
}

} // namespace sigmill::cli
