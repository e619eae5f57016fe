#include "benchmark/results_view.h"

#include "benchmark/ranking_view.h"
#include "look/table_view.h"

#include <QStackedWidget>

#include <algorithm>

namespace sigmill::gui {

ResultsView::ResultsView(const std::vector<ResultSet>& sets, QLayout* tools, QWidget* panel,
                         const std::function<void(const BenchCase&)>& picked)
    : sets_(sets), case_(choices("workload", Ui::phrase("Workload"), {})),
      stage_(choices("stage", Ui::phrase("Stage"),
                     {{Ui::phrase("From a file: with parsing and hashing"), static_cast<int>(Stage::File)},
                      {Ui::phrase("From memory: with the transfers"), static_cast<int>(Stage::Memory)},
                      {Ui::phrase("Kernel: data already on the device"), static_cast<int>(Stage::Kernel)}})),
      need_(new NeedBar([this] { presentChosen(); })), ranking_(new RankingView(sets)),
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
    case_->setMinimumWidth(200);
    QWidget* staging = holder(field(stage_));
    QWidget* question = holder(row({field(case_), need_, staging, {}}, 8));
    setLayout(column({row({switcher, {}, tools}), panel, question, {views, 1}}, 8));

    connect(tabs, &QButtonGroup::idClicked, this, [=, this](int index) {
        // Otherwise the new view's chart would get the focus, and scroll.
        if (views->isAncestorOf(focusWidget()))
            setFocus();
        views->setCurrentIndex(index);
        question->setVisible(index != 3);
        need_->setVisible(index == 0);
        staging->setVisible(index == 1);
    });
    connect(case_, &QComboBox::currentIndexChanged, this, [this, picked](int index) {
        chosen_ = cases_[static_cast<std::size_t>(index)];
        presentChosen();
        picked(BenchCase(chosen_));
    });
    connect(stage_, &QComboBox::currentIndexChanged, this, &ResultsView::presentChosen);
    tabs->button(0)->click();
}

void ResultsView::present() {
    rows_->setRows(resultRows(sets_));

    const QSignalBlocker quiet(case_);
    cases_ = casesOf(sets_);
    while (case_->count() > std::ssize(cases_))
        case_->removeItem(0);
    while (case_->count() < std::ssize(cases_))
        case_->addItem({});
    for (int index = 0; index < case_->count(); ++index)
        case_->setItemText(index, cases_[static_cast<std::size_t>(index)].title());
    if (!cases_.empty() && std::ranges::count(cases_, chosen_) == 0) {
        const auto ranked =
            std::ranges::find_if(cases_, [this](const BenchCase& which) { return !rankDevices(sets_, which).empty(); });
        chosen_ = ranked != cases_.end() ? *ranked : cases_.front();
    }
    case_->setCurrentIndex(static_cast<int>(std::ranges::find(cases_, chosen_) - cases_.begin()));
    case_->setEnabled(!cases_.empty());
    presentChosen();
}

void ResultsView::presentChosen() {
    ranking_->set(chosen_, need());
    const auto stage = static_cast<Stage>(stage_->currentData().toInt());
    bars_->set(stageBars(sets_, chosen_, stage), dotted({chosen_.title(), stageLabel(stage)}));
    throughput_->set(batchLines(sets_, chosen_, BatchMeasure::Throughput));
    latency_->set(batchLines(sets_, chosen_, BatchMeasure::Latency));
}

} // namespace sigmill::gui
