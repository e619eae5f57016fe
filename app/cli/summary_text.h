#pragma once

#include "cli/command.h"
#include "run/run.h"

namespace sigmill::cli {

/// Prints what could not be read, and the summary to `stream`. That names the options that might help, and ends with
/// the conclusion.
void printResult(const RunResult& result, const Context& context, std::ostream& stream, bool json, bool quiet);

} // namespace sigmill::cli
