// The shown results as files.
#pragma once

#include "bench/advice.h"
#include "benchmark/comparison.h"

namespace sigmill::gui {

/// One page of HTML in the window's language: the recommendation, the ranking, and then the workload's results.
QString comparisonPage(const std::vector<ResultSet>& sets, const BenchCase& which, const Need& need);
/// Such a page on one sheet of A4, made smaller if it is too long for that.
QByteArray pageAsPdf(const QString& html);

/// CSV with English headings and plain numbers, a row for each result and each estimate.
std::string comparisonNumbers(const std::vector<ResultSet>& sets, const Need& need);

} // namespace sigmill::gui
