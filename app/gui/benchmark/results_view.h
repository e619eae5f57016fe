#pragma once

#include "benchmark/result_views.h"
#include "look/widgets.h"

#include <QDoubleSpinBox>

namespace sigmill::gui {

class RankingView;

/// Benchmark results as a ranking, as bars, as lines against the batch size, or as a table.
class ResultsView : public QWidget {
public:
    /// The sets must outlive it. `tool` stands at the end of the row of tabs.
    ResultsView(const std::vector<ResultSet>& sets, QWidget* tool);

    void present();
    /// Takes effect with the next `present`.
    void choose(const BenchCase& which) { chosen_ = which; }
    /// The signatures that times and costs are given for.
    double count() const { return count_->value(); }

    const BarChart& bars() const { return *bars_; }
    const LineChart& throughput() const { return *throughput_; }
    const LineChart& latency() const { return *latency_; }
    QTableView* tableView() const { return table_; }

private:
    void presentChosen();

    const std::vector<ResultSet>& sets_;
    std::vector<BenchCase> cases_;
    BenchCase chosen_;
    QComboBox* case_;
    QDoubleSpinBox* count_;
    QLabel* note_;
    RankingView* ranking_;
    BarChart* bars_;
    LineChart* throughput_;
    LineChart* latency_;
    TextTable* rows_;
    QTableView* table_;
};

} // namespace sigmill::gui
