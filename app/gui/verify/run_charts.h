// A run's history as the lines of its two charts.
#pragma once

#include "charts/line_chart.h"
#include "output/rate_history.h"

namespace sigmill::gui {

/// Of the records that an engine decided, a second.
double averageRate(const Progress& progress);
double latestRate(std::span<const RateSample> samples);

/// The legend has the latest rates of a run that is `live`, and otherwise the averages.
Lines throughputLines(std::span<const RateSample> samples, const Progress& progress, bool live);
Lines agreementLines(std::span<const RateSample> samples, const Progress& progress, bool live);

} // namespace sigmill::gui
