// The shown result sets as bars, lines and table rows.
#pragma once

#include "benchmark/comparison.h"
#include "charts/bar_chart.h"
#include "charts/line_chart.h"
#include "look/text_table.h"

namespace sigmill::gui {

/// This machine's devices have the colours that they have on every page. Each other machine has a hue of its own, and
/// each of its devices a shade of that. `set` is one of `sets`.
QColor resultColour(const std::vector<ResultSet>& sets, const ResultSet& set, const BenchResult& result);

/// The quickest first.
std::vector<Bar> stageBars(const std::vector<ResultSet>& sets, const BenchCase& which, Stage stage);

enum class BatchMeasure : std::uint8_t { Throughput, Latency };
Lines batchLines(const std::vector<ResultSet>& sets, const BenchCase& which, BatchMeasure measure);

std::vector<Column> resultColumns();
TextTable::Rows resultRows(const std::vector<ResultSet>& sets);

} // namespace sigmill::gui
