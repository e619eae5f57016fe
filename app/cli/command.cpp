#include "cli/command.h"

#include "base/display.h"
#include "cli/arguments.h"
#include "syntax/token_search.h"
#include "system/out_of_memory.h"

#include <algorithm>
#include <ostream>

namespace sigmill::cli {
namespace {

constexpr std::array commandTable{
    Command{"verify", verifyCommand, "Verify the signatures in files and folders"},
    Command{"merge", mergeCommand, "Join the saved runs of all shares, and notice a missing one"},
    Command{"keys", keysCommand, "List the keys in files, with their names and restrictions"},
    Command{"devices", devicesCommand, "List the OpenCL devices and CPU engines"},
    Command{"prepare", prepareCommand, "Build and time the devices' kernels ahead of the first job"},
    Command{"pack", packCommand, "Parse and hash signatures once, into a file that is verified fastest"},
    Command{"generate", generateCommand, "Make test signatures, their keys and the right verdicts"},
    Command{"bench", benchCommand, "Measure how fast the devices verify"},
    Command{"check", checkCommand, "Test the devices and their drivers for wrong answers"},
    Command{"probe", probeCommand, ""},
};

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

/// A shell's `*` may bring in a file called `--help`, which would give status 0 with nothing checked.
void refuseFilesLikeOptions(const std::vector<std::string>& words) {
    for (const std::string& word : words) {
        if (std::error_code ignored; word.starts_with('-') && std::filesystem::exists(word, ignored))
            throw UsageError(
                Note("%1 is an option, but also a file here. Rename the file, or write ./* in place of *.", word));
        if (word == "--")
            return;
    }
}

bool asksForHelp(const std::string& word) {
    return word == "help" || word == "--help" || word == "-h";
}

ExitStatus dispatchCommand(const std::vector<std::string>& words, const Context& context) {
    refuseSecrets(words);
    refuseFilesLikeOptions(words);
    if (words.empty())
        throw UsageError(Note("Name a command, such as \"sigmill verify FILE\". \"sigmill help\" lists them."));
    if (words.front() == "--version")
        throw HelpWanted{"sigmill " SIGMILL_VERSION "\n"};
    if (std::ranges::all_of(words, asksForHelp))
        throw HelpWanted{programHelp(commandTable)};
    if (asksForHelp(words.front()))
        return dispatchCommand({*std::ranges::find_if_not(words, asksForHelp), "--help"}, context);
    const auto* command = std::ranges::find(commandTable, words.front(), &Command::name);
    if (command == commandTable.end())
        throw UsageError(Note("There is no command \"%1\". \"sigmill help\" lists them.", words.front()));
    Arguments arguments{*command, {words.begin() + 1, words.end()}};
    return command->run(arguments, context);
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
    } catch (const HelpWanted& help) {
        context.out << help.text;
        status = ExitStatus::Success;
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
