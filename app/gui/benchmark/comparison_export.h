// The shown results as files. Both give the time and the cost for `count` signatures.
#pragma once

#include "benchmark/comparison.h"

namespace sigmill::gui {

/// One HTML file in the window's language, with the ranking for each workload and then every result.
QString comparisonPage(const std::vector<ResultSet>& sets, double count);

/// CSV with English headings and plain numbers, a row for each result.
std::string comparisonNumbers(const std::vector<ResultSet>& sets, double count);

} // namespace sigmill::gui
