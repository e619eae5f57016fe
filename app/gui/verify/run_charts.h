// A run's history as the lines of its two charts.
#pragma once

#include "charts/line_chart.h"
#include "output/rate_history.h"

namespace sigmill::gui {

/// What OpenSSL would do on all cores, or 0 if there is nothing to compare with it: a short run is mostly its start,
/// and the first records are all cross-checked.
double baselineRate(const Progress& progress);

/// The legend has the latest rates of a run that is `live`, and otherwise the averages.
Lines throughputLines(const RateHistory& history, const Progress& progress, bool live);
Lines agreementLines(const RateHistory& history, const Progress& progress, bool live);

} // namespace sigmill::gui
