#include "verify/history_view.h"

#include "look/question.h"
#include "look/table_view.h"
#include "verify/inputs.h"
#include "verify/run_words.h"

#include <QHeaderView>
#include <QShortcut>

namespace sigmill::gui {

HistoryView::HistoryView(BackgroundTasks& tasks, PathsChosen open)
    : tasks_(tasks), open_(std::move(open)),
      model_(new TextTable(
          {{Ui::phrase("Date")}, {Ui::phrase("Files")}, {Ui::phrase("Result")}, {Ui::phrase("Size"), true}}, this)),
      view_(table("pastRuns", Ui::phrase("History"), model_, {130, 130, 300, 80})),
      empty_(paragraph(Ui::phrase("No runs yet. Each run of your own files is kept here."), "lead")),
      note_(paragraph("note")), openButton_(button("openRun", Ui::phrase("Open"), [this] { openCurrent(); })),
      delete_(button("deleteRuns", Ui::phrase("Delete…"), [this] { askToDelete(); })) {
    view_->setWordWrap(true);
    view_->setStyleSheet("QTableView::item { padding: 4px; }");
    view_->verticalHeader()->setMinimumSectionSize(30);
    view_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(view_->horizontalHeader(), &QHeaderView::sectionResized, view_, &QTableView::resizeRowsToContents);
    empty_->setAlignment(Qt::AlignCenter);
    note_->setObjectName("historyNote");
    setRole(this, "card");
    QPushButton* file = button("openRunFile", Ui::phrase("Open a saved run…"), [this] { chooseFile(); });
    setLayout(column({{view_, 1}, {empty_, 1}, note_, row({file, {}, delete_, openButton_}, 8)}, 8, {12, 10, 12, 12}));

    connect(view_, &QTableView::doubleClicked, this, &HistoryView::openCurrent);
    new QShortcut(
        Qt::Key_Return, view_, [this] { openCurrent(); }, Qt::WidgetShortcut);
    new QShortcut(
        QKeySequence::Delete, view_, [this] { askToDelete(); }, Qt::WidgetShortcut);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        for (QPushButton* one : {openButton_, delete_})
            one->setEnabled(view_->selectionModel()->hasSelection());
    });
    for (QPushButton* one : {openButton_, delete_})
        one->setEnabled(false);
    keepFresh(this, [this] { present(); });
}

void HistoryView::reload() {
    worker_.compute([](const std::stop_token&) { return listRuns(); },
                    [this](std::vector<PastRun> found, const Outcome&) {
                        runs_ = std::move(found);
                        present();
                        view_->selectRow(0);
                        if (view_->isVisible())
                            view_->setFocus();
                    });
}

void HistoryView::present() {
    TextTable::Rows rows;
    for (const auto& [path, bytes, facts, problem] : runs_) {
        const auto [conclusion, tone] = conclusionOf(facts);
        rows.push_back({{dateLabel(facts), Tone::Quiet},
                        {namesOf(facts.signaturePaths), Tone::Plain, circumstancesOf(facts).join('\n')},
                        problem.empty() ? Cell::marked(conclusion, tone) : Cell(sentence(problem), Tone::Quiet),
                        {sizeLabel(bytes), Tone::Quiet}});
    }
    model_->setRows(std::move(rows));
    view_->setVisible(!runs_.empty());
    empty_->setVisible(runs_.empty());
    note_->setText(Ui::tr("The last %1 runs are kept, up to %2 in all, in %3. Export a run to keep it for good.")
                       .arg(countLabel(maxPastRuns), sizeLabel(maxHistoryBytes), shown(historyFolder().string())));
}

void HistoryView::chooseFile() {
    askForFiles(this, Ui::tr("Open a saved run, or all of its shares"), Ui::tr("Saved runs") + " (*.sigrun)", open_);
}

void HistoryView::openCurrent() {
    if (const QModelIndex current = view_->currentIndex(); current.isValid())
        open_({runs_[static_cast<std::size_t>(current.row())].path});
}

void HistoryView::askToDelete() {
    Paths paths;
    for (const QModelIndex& row : view_->selectionModel()->selectedRows())
        paths.push_back(runs_[static_cast<std::size_t>(row.row())].path);
    if (paths.empty())
        return;
    askBefore(this, Ui::tr("Delete %n runs from the history?", nullptr, static_cast<int>(paths.size())),
              Ui::tr("The files that were verified stay as they are."), Ui::tr("Delete"), [this, paths] {
                  tasks_.run([paths](const Worker::Link&) { std::ranges::for_each(paths, deleteKept); },
                             [this] { reload(); });
              });
}

} // namespace sigmill::gui
