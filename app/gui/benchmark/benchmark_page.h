#pragma once

#include "benchmark/comparison.h"
#include "frame/page.h"
#include "look/banner.h"
#include "work/verification.h"

#include <QElapsedTimer>

namespace sigmill::gui {

class PlanBar;
class ResultsView;

/// Measures the ticked devices, and compares them with results from other machines.
class BenchmarkPage : public Page {
public:
    BenchmarkPage(Devices& devices, BackgroundTasks& tasks);

    void start() override;
    /// Adds files that `sigmill bench --out` or this page wrote.
    void open(const Paths& paths);
    void chooseResults();

private:
    BenchResults& own() { return sets_.front().content; }
    void addExports();
    void fillCompareMenu(QMenu* menu);
    void take(std::size_t index, const BenchResult& result, bool finished);
    void present() override;

    /// This machine's come first.
    std::vector<ResultSet> sets_;
    /// The results of `own` that are complete. A stop leaves only these.
    std::vector<BenchResult> complete_;
    Note activity_;
    double done_ = 0;
    Outcome outcome_;
    QElapsedTimer presented_;

    Banner* banner_;
    PlanBar* plan_;
    ResultsView* results_;
};

} // namespace sigmill::gui
