#pragma once

#include "cli/command.h"
#include "syntax/number.h"

#include <fmt/format.h>

#include <deque>
#include <functional>

namespace sigmill::cli {

/// A name without dashes is positional.
struct Argument {
    std::string name;
    std::string placeholder;
    /// What a value must be, such as "a hash". Empty for a flag.
    std::string expected;
    /// Gets each value, and returns false for a wrong one.
    std::function<bool(const std::string&)> take;
    std::string help;
    /// Its heading in the help.
    std::string group = "Options";
    bool isRequired = false;
    bool repeats = false;
    /// Each value is a list with commas.
    bool hasCommas = false;

    void required() { isRequired = true; }
    void commaSeparated() { hasCommas = repeats = true; }
};

/// Ends a command that was asked for its help.
struct HelpWanted {
    std::string text;
};

/// A command's arguments, each bound to the variable that gets it. CLI11 reads them, in one source file: with it, the
/// other files of this folder take 26 s to compile, not 12 s (g++ 12 -O2, as one unit).
struct Arguments {
    Command command;
    /// Those after the command's name.
    std::vector<std::string> words;
    std::deque<Argument> all;

    /// Fills the variables, once all are declared. Throws UsageError and HelpWanted.
    void read();

    Argument& custom(const std::string& name, const std::string& placeholder, const std::string& expected,
                     const std::function<bool(const std::string&)>& take, const std::string& help) {
        return all.emplace_back(Argument{name, placeholder, expected, take, help});
    }

    Argument& flag(const std::string& name, bool& target, const std::string& help) {
        const auto set = [&target](const std::string&) { return target = true; };
        return custom(name, "", "", set, help);
    }

    /// `parse` returns an optional, as `parseHash` does. With a vector or a set for its target, it may be repeated.
    template <typename Target>
    Argument& parsed(const std::string& name, const std::string& placeholder, const std::string& expected,
                     Target& target, auto parse, const std::string& help) {
        constexpr bool isOne = std::is_assignable_v<Target&, decltype(*parse(name))>;
        const auto take = [&target, parse](const std::string& text) {
            const auto value = parse(text);
            if (!value)
                return false;
            if constexpr (isOne)
                target = *value;
            else
                target.insert(target.end(), *value);
            return true;
        };
        return all.emplace_back(Argument{name, placeholder, expected, take, help, "Options", false, !isOne});
    }

    /// A number from `least` to `most`. The target may be optional.
    template <typename Number>
    Argument& number(const std::string& name, const std::string& placeholder, auto& target, Number least, Number most,
                     const std::string& help) {
        const auto parse = [least, most](std::string_view text) { return parseNumber(text, least, most); };
        return parsed(name, placeholder, fmt::format("a number from {} to {}", least, most), target, parse, help);
    }

    Argument& text(const std::string& name, const std::string& placeholder, auto& target, const std::string& help) {
        return parsed(name, placeholder, "a name", target, unlessEmpty, help);
    }
    Argument& path(const std::string& name, const std::string& placeholder, auto& target, const std::string& help) {
        return parsed(name, placeholder, "a path", target, unlessEmpty, help);
    }

    /// An empty value is most often a shell variable that was never set.
    static std::optional<std::string> unlessEmpty(const std::string& text) {
        return text.empty() ? std::nullopt : std::optional(text);
    }
};

std::string programHelp(std::span<const Command> commands);

} // namespace sigmill::cli
