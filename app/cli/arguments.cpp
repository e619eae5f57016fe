#include "cli/arguments.h"

#include "base/note.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace sigmill::cli {
namespace {

/// No word of a command line can hold it.
constexpr char shield = '\0';

/// CLI11 would take the file `[a,b]` for a list, and the next word for the value of `--keys=`. A `shield` at the end of
/// the word prevents both.
void shieldWord(std::string& word) {
    if (word.starts_with('[') || (word.starts_with("--") && word.find('=') == word.size() - 1))
        word += shield;
}

void declareTo(CLI::App& app, const Argument& argument) {
    const auto takeAll = [&argument](const CLI::results_t& values) {
        for (std::string value : values) {
            std::erase(value, shield);
            if (!argument.take(value))
                throw UsageError(Note("%1 takes %2, not \"%3\".", argument.name, argument.expected, value));
        }
        return true;
    };
    CLI::Option& option =
        argument.expected.empty()
            ? *app.add_flag_callback(argument.name, std::bind_front(argument.take, ""), argument.help)
            : *app.add_option(argument.name, CLI::callback_t(takeAll), argument.help)->type_name(argument.placeholder);
    option.group(argument.group)->required(argument.isRequired)->delimiter(argument.hasCommas ? ',' : '\0');
    if (argument.repeats)
        option.multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    // An option takes one value each time, so that `--keys a b` leaves `b` to the positional arguments.
    if (argument.repeats && option.get_positional())
        option.expected(1, -1)->allow_extra_args();
}

} // namespace

void Arguments::read() {
    // As a subcommand it would hand the words after `++` or `--` to its parent.
    CLI::App app(command.description, std::string("sigmill ") + command.name);
    app.allow_windows_style_options(false);
    for (const Argument& argument : all)
        declareTo(app, argument);
    std::ranges::for_each(words, shieldWord);
    try {
        std::ranges::reverse(words); // CLI11 takes them from the back.
        app.parse(words);
    } catch (const CLI::CallForHelp&) {
        throw HelpWanted{app.help()};
    } catch (const CLI::ParseError& error) {
        throw UsageError(Note("%1. Add --help to see the usage.", error.what()));
    }
}

std::string programHelp(std::span<const Command> commands) {
    CLI::App program("Verifies digital signatures in bulk, on OpenCL devices and on the CPU.", "sigmill");
    program.set_version_flag("--version", SIGMILL_VERSION);
    program.require_subcommand(0, 1);
    for (const Command& command : commands)
        if (*command.description != '\0')
            program.add_subcommand(command.name, command.description);
    program.add_subcommand("help", "List the commands, or the options of one");
    return program.help();
}

} // namespace sigmill::cli
