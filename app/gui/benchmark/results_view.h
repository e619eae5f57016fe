#pragma once

#include "benchmark/need_bar.h"
#include "benchmark/result_views.h"

namespace sigmill::gui {

class RankingView;

/// Benchmark results as a ranking, as bars, as lines against the batch size, or as a table.
class ResultsView : public QWidget {
public:
    /// The sets must outlive it. The `tools` stand at the end of the row of tabs, and the `panel` under it. `picked`
    /// hears when the user chooses a workload.
    ResultsView(const std::vector<ResultSet>& sets, QLayout* tools, QWidget* panel,
                const std::function<void(const BenchCase&)>& picked);

    void present();
    /// Takes effect with the next `present`.
    void choose(const BenchCase& which) { chosen_ = which; }
    const BenchCase& chosen() const { return chosen_; }
    Need need() const { return need_->need(); }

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
    QComboBox* stage_;
    NeedBar* need_;
    RankingView* ranking_;
    BarChart* bars_;
    LineChart* throughput_;
    LineChart* latency_;
    TextTable* rows_;
    QTableView* table_;
};

} // namespace sigmill::gui
