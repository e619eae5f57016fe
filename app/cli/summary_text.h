#pragma once

#include "output/summary.h"

namespace sigmill::cli {

/// The summary for a terminal. Unless the run was `explained`, it points to `--explain` where that would help.
std::string summaryText(const Summary& summary, bool explained);

} // namespace sigmill::cli
