#pragma once

#include "output/run_facts.h"

namespace sigmill {

/// A page that needs no other file and no script.
std::string htmlReport(const RunFacts& run);

} // namespace sigmill
