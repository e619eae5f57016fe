#pragma once

#include "charts/line_chart.h"
#include "look/counter.h"
#include "verify/agreement_table.h"
#include "verify/record_browser.h"
#include "verify/remedy_buttons.h"

namespace sigmill::gui {

/// A run as it goes on and when it has ended: its one banner, and its counters, charts and records.
class RunView : public QWidget {
public:
    explicit RunView(RemedyHandlers handlers);

    void setRun(std::shared_ptr<const Verification> run);
    void present(const Progress& progress, bool live);
    /// Says why the run ended without a summary.
    void setError(Note error) { error_ = std::move(error); }
    /// In a low window the charts take the place of the records, and the counters go with them.
    void setLow(bool low);

    /// It folds the charts away. Its place is in the page's header.
    QPushButton* chartsButton() const { return chartsButton_; }
    /// Not for a handful of records, nor for merged shares, which ran on clocks of their own.
    bool hasCharts() const;
    RecordBrowser* records() const { return records_; }
    const Chart& throughput() const { return *throughput_; }
    const Chart& agreement() const { return *agreement_; }

private:
    void presentBanner(const Progress& progress, const Summary* summary, bool live);
    void presentCounters(const Progress& progress, double rate, bool live);
    void fold();

    RemedyHandlers handlers_;
    std::shared_ptr<const Verification> run_;
    Note error_;
    bool low_ = false;
    bool live_ = false;
    /// The user's choice, if they made one.
    std::optional<bool> wantsCharts_;
    Banner* conclusion_;
    Counter* rate_;
    std::array<Counter*, verdictCount> verdicts_;
    LineChart* throughput_;
    LineChart* agreement_;
    AgreementTable* table_;
    RecordBrowser* records_;
    QWidget* counters_;
    QWidget* charts_;
    QWidget* browser_;
    QPushButton* chartsButton_;
};

} // namespace sigmill::gui
