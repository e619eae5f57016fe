#pragma once

#include "cli/arguments.h"
#include "run/options.h"

namespace sigmill::cli {

/// Declares the rows of the table of options that `wants` chooses.
void declareRunOptions(Arguments& arguments, RunSpec& spec, const std::function<bool(const OptionRow&)>& wants);

void warnOfPassedOverKeys(const RunSpec& spec, const Context& context);

} // namespace sigmill::cli
