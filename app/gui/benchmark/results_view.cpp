#include "benchmark/results_view.h"

#include "look/table_view.h"

#include <QStackedWidget>

#include <algorithm>

namespace sigmill::gui {

ResultsView::ResultsView(const std::vector<ResultSet>& sets)
    : sets_(sets), case_(choices("workload", Ui::phrase("Workload"), {})), note_(shortLabel("note")),
      bars_(new BarChart("bars", Ui::phrase("Signatures a second"))),
      throughput_(new LineChart("batchThroughput", Ui::phrase("Throughput"))),
      latency_(new LineChart("batchLatency", Ui::phrase("Latency"))), rows_(new TextTable(resultColumns(), this)),
      table_(table("results", Ui::phrase("Results"), rows_, {130, 200, 280, 140, 90, 90, 90, 100, 110, 300})) {
    auto* tabs = new QButtonGroup(this);
    QWidget* switcher =
        segments(tabs, {button("showBars", Ui::phrase("Bars")), button("showBatches", Ui::phrase("Batch sizes")),
                        button("showTable", Ui::phrase("Table"))});
    auto* views = new QStackedWidget;
    views->addWidget(scrolling(bars_));
    views->addWidget(holder(row({{throughput_, 1}, {latency_, 1}})));
    views->addWidget(card(column({table_}), 10));
    note_->setObjectName("poolNote");
    note_->setAlignment(Qt::AlignRight);
    setLayout(column({row({switcher, case_, {note_, 1}}), {views, 1}}, 8));

    connect(tabs, &QButtonGroup::idClicked, this, [this, views](int index) {
        views->setCurrentIndex(index);
        case_->setVisible(index == 1);
    });
    connect(case_, &QComboBox::currentIndexChanged, this, &ResultsView::presentBatches);
    tabs->button(0)->click();
}

void ResultsView::present() {
    bars_->set(stageColumns(), barRows(sets_), Ui::tr("Start the benchmark, or open saved results."));
    rows_->setRows(resultRows(sets_));
    const bool small = std::ranges::any_of(sets_, [](const ResultSet& set) {
        return set.shown && std::ranges::any_of(set.content.results, &BenchResult::smallPool);
    });
    note_->setText(small ? Ui::tr("Small pool: fewer distinct signatures than the million of the documented benchmark")
                         : QString());

    if (std::vector<BenchCase> cases = casesOf(sets_); cases != cases_) {
        cases_ = std::move(cases);
        const QSignalBlocker quiet(case_);
        case_->clear();
        for (const BenchCase& which : cases_)
            case_->addItem(which.title());
    }
    // The language may have changed.
    for (int index = 0; index < case_->count(); ++index)
        case_->setItemText(index, cases_[static_cast<std::size_t>(index)].title());
    presentBatches();
}

void ResultsView::presentBatches() {
    const BenchCase which = cases_.empty() ? BenchCase() : cases_[static_cast<std::size_t>(case_->currentIndex())];
    throughput_->set(batchLines(sets_, which, BatchMeasure::Throughput));
    latency_->set(batchLines(sets_, which, BatchMeasure::Latency));
}

} // namespace sigmill::gui
