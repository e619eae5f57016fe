// The one table of a run's options. The command line, its help and completion, saved runs, the window and the library
// all read it.
#pragma once

#include "output/run_options.h"
#include "run/run_spec.h"

namespace sigmill {

struct OptionRow {
    /// `pack` takes only the first kind. A saved run keeps all but the last.
    enum class Kind : std::uint8_t { Reading, Judging, Engines, Output };
    enum class Values : std::uint8_t { None, One, Repeated, List };

    /// Without its dashes.
    std::string name;
    Kind kind = Kind::Reading;
    Values values = Values::One;
    /// Empty for a flag.
    std::string placeholder;
    /// The man page and the manual's tables are made of it.
    std::string help;
    /// Words that it takes, and what to say that it takes if there are others too.
    std::vector<std::string_view> choices;
    std::string expected;
    /// False for a wrong value. A list comes whole, with its commas.
    std::function<bool(RunSpec&, std::string_view)> set;
    /// Its values where they differ from the default, with one empty text for a flag that is set.
    /// Null for an option that a saved run does not keep.
    std::function<std::vector<std::string>(const RunSpec&)> get;
    /// For a flag that the window shows: its member, and a phrase for its tick box.
    bool ReadOptions::*flag = nullptr;
    const char* label = nullptr;
};

std::span<const OptionRow> optionTable();

/// Throws UsageError for an unknown name or a wrong value.
void setOption(RunSpec& spec, std::string_view name, std::string_view value = {});

/// Those that a saved run keeps.
RunOptions optionsOf(const RunSpec& spec);

/// The way back, as far as they bear on verdicts. Throws UsageError.
ReadOptions readingOf(const RunOptions& options);

} // namespace sigmill
