// The shown result sets as bars, lines and table rows.
#pragma once

#include "benchmark/comparison.h"
#include "charts/bar_chart.h"
#include "charts/line_chart.h"
#include "look/text_table.h"

namespace sigmill::gui {

/// Other machines' devices are paler than this one's.
QColor resultColour(const ResultSet& set, const BenchResult& result);

/// One for each stage.
std::vector<BarColumn> stageColumns();
/// A row for each device in each case. Of several kernel variants, the quickest stands for its device.
std::vector<BarRow> barRows(const std::vector<ResultSet>& sets);

enum class BatchMeasure : std::uint8_t { Throughput, Latency };
Lines batchLines(const std::vector<ResultSet>& sets, const BenchCase& which, BatchMeasure measure);

std::vector<Column> resultColumns();
TextTable::Rows resultRows(const std::vector<ResultSet>& sets);

} // namespace sigmill::gui
