// A run's history as the lines of its two charts.
#pragma once

#include "charts/line_chart.h"
#include "work/history.h"

namespace sigmill::gui {

/// The legend has the latest rates of a run that is `live`, and otherwise the averages.
Lines throughputLines(const History& history, const Progress& progress, bool live);
Lines agreementLines(const History& history, const Progress& progress, bool live);

} // namespace sigmill::gui
