#pragma once

#include "cli/command.h"
#include "output/verdict_writer.h"

namespace sigmill::cli {

/// What `verify` writes, and where.
struct OutputArguments {
    std::filesystem::path out;
    std::filesystem::path report;
    std::filesystem::path save;
    RowOptions rows{.only = {}};
    bool json = false;
    bool quiet = false;

    void declare(Arguments& arguments);
    /// Throws UsageError for options that do not go together, and warns of a misleading name.
    void check(const Context& context) const;
    RowOptions rowOptions() const;
    /// Standard error if the rows or the report take standard output.
    std::ostream& summaryStream(const Context& context) const;
};

} // namespace sigmill::cli
