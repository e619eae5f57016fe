#pragma once

#include "charts/line_chart.h"
#include "look/banner.h"
#include "look/counter.h"
#include "output/rate_history.h"
#include "verify/agreement_table.h"
#include "verify/record_browser.h"

namespace sigmill::gui {

/// A run as it goes on and when it has ended: notices, counters, charts and records.
class RunView : public QWidget {
public:
    RunView();

    void present(const Verification& run, const Progress& progress, const RateHistory& history, bool live);
    /// Says why the run ended without a summary. Empty takes that back.
    void setError(Note error) { error_ = std::move(error); }

    RecordBrowser* records() const { return records_; }
    const Chart& throughput() const { return *throughput_; }
    const Chart& agreement() const { return *agreement_; }

private:
    void presentCounters(const Progress& progress, double rate, bool live);
    void presentNotices(const Progress& progress, const Summary* summary);

    Note error_;
    Banner* alarm_;
    Banner* notice_;
    Counter* rate_;
    Counter* speedUp_;
    std::array<Counter*, verdictCount> verdicts_;
    LineChart* throughput_;
    LineChart* agreement_;
    AgreementTable* table_;
    RecordBrowser* records_;
};

} // namespace sigmill::gui
