#pragma once

#include "benchmark/result_views.h"
#include "look/widgets.h"

namespace sigmill::gui {

/// Benchmark results as bars, as lines against the batch size, or as a table.
class ResultsView : public QWidget {
public:
    /// The sets must outlive it.
    explicit ResultsView(const std::vector<ResultSet>& sets);

    void present();

    const BarChart& bars() const { return *bars_; }
    const LineChart& throughput() const { return *throughput_; }
    const LineChart& latency() const { return *latency_; }
    QTableView* tableView() const { return table_; }

private:
    void presentBatches();

    const std::vector<ResultSet>& sets_;
    std::vector<BenchCase> cases_;
    QComboBox* case_;
    QLabel* note_;
    BarChart* bars_;
    LineChart* throughput_;
    LineChart* latency_;
    TextTable* rows_;
    QTableView* table_;
};

} // namespace sigmill::gui
