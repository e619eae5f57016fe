#pragma once

#include "output/record_list.h"
#include "output/run_facts.h"

namespace sigmill {

/// An HTML page that needs no other file and no script. Its failures are the `list`'s examples, or else the summary's.
std::string reportOf(const RunFacts& run, const RecordList* list = nullptr);

} // namespace sigmill
