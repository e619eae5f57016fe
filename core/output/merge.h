// Joins the saved runs of an input's shares into the run of the whole.
#pragma once

#include "output/saved_run.h"

namespace sigmill {

/// `records` gets the first of all shares' records. A share that is missing becomes an input failure. Throws Stopped,
/// and Error for a repeated share and for shares of different input, keys or options. One whole run stays as it is.
RunFacts mergeRuns(const std::vector<std::filesystem::path>& savedRuns, RecordList& records,
                   const std::stop_token& stop = {});

/// The same, and writes the report and the saved run unless their paths are empty. Throws UsageError if that would
/// destroy one of the saved runs, or a file that they were made from.
RunFacts mergeInto(const std::vector<std::filesystem::path>& savedRuns, const std::filesystem::path& report,
                   const std::filesystem::path& save, const std::stop_token& stop);

} // namespace sigmill
