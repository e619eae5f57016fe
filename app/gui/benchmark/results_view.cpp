#include "benchmark/results_view.h"

#include "benchmark/ranking_view.h"
#include "look/table_view.h"

#include <QStackedWidget>

#include <algorithm>

namespace sigmill::gui {

ResultsView::ResultsView(const std::vector<ResultSet>& sets, QWidget* tool)
    : sets_(sets), case_(choices("workload", Ui::phrase("Workload"), {})), count_(new QDoubleSpinBox),
      note_(paragraph("note")), ranking_(new RankingView(sets)),
      bars_(new BarChart("bars", Ui::phrase("Signatures a second"))),
      throughput_(new LineChart("batchThroughput", Ui::phrase("Throughput"))),
      latency_(new LineChart("batchLatency", Ui::phrase("Latency"))), rows_(new TextTable(resultColumns(), this)),
      table_(
          table("results", Ui::phrase("Results"), rows_, {170, 220, 420, 140, 90, 100, 100, 100, 110, 100, 300, 520})) {
    auto* tabs = new QButtonGroup(this);
    QWidget* switcher =
        segments(tabs, {button("showRanking", Ui::phrase("Ranking")), button("showBars", Ui::phrase("Bars")),
                        button("showBatches", Ui::phrase("Batch sizes")), button("showTable", Ui::phrase("Table"))});
    auto* views = new QStackedWidget;
    views->addWidget(ranking_);
    views->addWidget(scrolling(bars_));
    views->addWidget(scrolling(holder(row({{throughput_, 1}, {latency_, 1}}))));
    views->addWidget(card(column({table_}), 10));
    identify(count_, "signatureCount", Ui::phrase("Signatures to verify"));
    count_->setDecimals(0);
    count_->setRange(1, 1e14);
    count_->setValue(1e9);
    count_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    count_->setGroupSeparatorShown(true);
    count_->setButtonSymbols(QSpinBox::NoButtons);
    count_->setAlignment(Qt::AlignRight);
    keepFresh(count_, [this] { count_->setLocale(QLocale()); });
    case_->setMinimumWidth(200);
    note_->setObjectName("poolNote");
    QWidget* counting = holder(row({label(Ui::phrase("Signatures to verify"), "caption"), count_}, 8));
    QWidget* question = holder(row({case_, {}, counting}, 8));
    setLayout(column({row({switcher, {}, tool}), question, {views, 1}, note_}, 8));

    connect(tabs, &QButtonGroup::idClicked, this, [=](int index) {
        views->setCurrentIndex(index);
        question->setVisible(index == 0 || index == 2);
        counting->setVisible(index == 0);
    });
    connect(case_, &QComboBox::currentIndexChanged, this, [this](int index) {
        chosen_ = cases_[static_cast<std::size_t>(index)];
        presentChosen();
    });
    connect(count_, &QDoubleSpinBox::valueChanged, this, &ResultsView::presentChosen);
    tabs->button(0)->click();
}

void ResultsView::present() {
    bars_->set(stageColumns(), barRows(sets_), Ui::tr("Start the benchmark, or open saved results."));
    rows_->setRows(resultRows(sets_));
    note_->setText(Ui::tr("Small pool: fewer distinct signatures than the million of the documented benchmark"));
    note_->setVisible(std::ranges::any_of(sets_, [](const ResultSet& set) {
        return set.shown && std::ranges::any_of(set.content.results, &BenchResult::smallPool);
    }));

    const QSignalBlocker quiet(case_);
    cases_ = casesOf(sets_);
    while (case_->count() > std::ssize(cases_))
        case_->removeItem(0);
    while (case_->count() < std::ssize(cases_))
        case_->addItem({});
    for (int index = 0; index < case_->count(); ++index)
        case_->setItemText(index, cases_[static_cast<std::size_t>(index)].title());
    if (!cases_.empty() && std::ranges::count(cases_, chosen_) == 0) {
        const auto ranked = std::ranges::find_if(
            cases_, [this](const BenchCase& which) { return !rankDevices(sets_, which, 1).empty(); });
        chosen_ = ranked != cases_.end() ? *ranked : cases_.front();
    }
    case_->setCurrentIndex(static_cast<int>(std::ranges::find(cases_, chosen_) - cases_.begin()));
    case_->setEnabled(!cases_.empty());
    presentChosen();
}

void ResultsView::presentChosen() {
    ranking_->set(chosen_, count());
    throughput_->set(batchLines(sets_, chosen_, BatchMeasure::Throughput));
    latency_->set(batchLines(sets_, chosen_, BatchMeasure::Latency));
}

} // namespace sigmill::gui
