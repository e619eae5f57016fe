#pragma once

#include "bench/benchmark.h"
#include "benchmark/result_store.h"
#include "frame/page.h"
#include "look/banner.h"
#include "verify/inputs.h"

#include <QElapsedTimer>

namespace sigmill::gui {

class PlanBar;
class ResultsView;

/// Measures the ticked devices, and compares them with results from other machines.
class BenchmarkPage : public Page {
public:
    /// `inputs` are the user's own files.
    BenchmarkPage(Devices& devices, BackgroundTasks& tasks, const Inputs& inputs);

    void start() override;
    /// Adds files that `sigmill bench --out` or this page wrote.
    void open(const Paths& paths);
    void chooseResults();

    const std::vector<ResultSet>& results() const { return stored_.sets; }

private:
    BenchResults& own() { return stored_.sets.front().content; }
    void addExports();
    void exportFile(const QString& stem, const QString& type, std::string content);
    void fillCompareMenu(QMenu* menu);
    void askToForget(const ResultSet& set);
    void startOwnFiles();
    /// With a request, its files take the place of the pools.
    void measure(BenchPlan plan, std::optional<Request> request);
    void take(const BenchResult& result, bool finished);
    void present() override;
    void presentBanner();

    const Inputs& inputs_;
    StoredResults stored_;
    /// `own` without the result that is being measured. A stop leaves only these.
    BenchResults complete_;
    /// Of the latest run.
    std::vector<BenchResult> measured_;
    Note activity_;
    double done_ = 0;
    std::optional<Outcome> outcome_;
    QElapsedTimer presented_;

    Banner* banner_;
    PlanBar* plan_;
    QPushButton* planning_;
    QPushButton* ownFiles_;
    QPushButton* compare_;
    ResultsView* results_;
};

} // namespace sigmill::gui
