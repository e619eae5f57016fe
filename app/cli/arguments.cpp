#include "cli/arguments.h"

#include "base/note.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace sigmill::cli {
namespace {

void declareTo(CLI::App& app, const Argument& argument) {
    const auto takeAll = [&argument](const CLI::results_t& values) {
        for (const std::string& value : values)
            if (!argument.take(value))
                throw UsageError(Note("%1 takes %2, not \"%3\".", argument.name, argument.expected, value));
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

std::optional<std::size_t> parseCommandLine(std::vector<std::string> words, const std::vector<Subcommand>& subcommands,
                                            std::ostream& out) {
    CLI::App program("Verifies digital signatures in bulk, on OpenCL devices and on the CPU.", "sigmill");
    program.set_version_flag("--version", "sigmill " SIGMILL_VERSION);
    program.require_subcommand(0, 1);
    std::vector<CLI::App*> apps;
    for (const Subcommand& subcommand : subcommands) {
        apps.push_back(program.add_subcommand(subcommand.name, subcommand.description));
        if (subcommand.description.empty())
            apps.back()->group("");
        for (const Argument& argument : subcommand.arguments.all)
            declareTo(*apps.back(), argument);
    }
    std::string topic;
    CLI::App& help = *program.add_subcommand("help", "List the commands, or the options of one");
    Arguments ofHelp;
    declareTo(help, ofHelp.text("COMMAND", "", topic, "The command to describe"));
    try {
        std::ranges::reverse(words); // CLI11 takes them from the back.
        program.parse(words);
    } catch (const CLI::Success& helpOrVersion) {
        program.exit(helpOrVersion, out);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw UsageError(Note("%1. Add --help to see the usage.", error.what()));
    }
    if (help.parsed()) {
        const auto found = program.get_subcommands([&](const CLI::App* app) { return app->get_name() == topic; });
        if (!topic.empty() && found.empty())
            throw UsageError(Note("There is no command \"%1\". \"sigmill help\" lists them.", topic));
        program.clear(); // Or it would describe `help` itself.
        out << (topic.empty() ? program.help() : found.front()->help("sigmill"));
        return std::nullopt;
    }
    const auto chosen = std::ranges::find_if(apps, &CLI::App::parsed);
    if (chosen == apps.end())
        throw UsageError(Note("Name a command, such as \"sigmill verify FILE\". \"sigmill help\" lists them."));
    return static_cast<std::size_t>(chosen - apps.begin());
}

} // namespace sigmill::cli
