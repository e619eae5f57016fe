#include "verify/record_browser.h"

#include "look/table_view.h"
#include "verify/run_words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QSplitter>

namespace sigmill::gui {

namespace {

/// What each tab lets through. The last three are in the order of Verdict.
constexpr std::array<VerdictSet, 6> verdictTabs{anyVerdict, 0b0001, anyFailure, 0b0010, 0b0100, 0b1000};

} // namespace

RecordBrowser::RecordBrowser()
    : model_(new RecordModel(this)), verdicts_(new QButtonGroup(this)), search_(new QLineEdit),
      lookUp_(button(
          "lookUp", Ui::phrase("Find this id in the files"), [this] { detail_->lookUp(run_, model_->query().search); },
          "small")),
      showCounts_(button("showCounts", Ui::phrase("Counts"), [this] { presentParts(); })),
      counts_(new FacetPanel(std::bind_front(&RecordBrowser::choose, this))),
      view_(table("records", Ui::phrase("Records"), model_, {190, 120, 130, 130, 130, 70, 150})),
      omitted_(paragraph("note")), detail_(new DetailPane) {
    tabs_ = segments(verdicts_,
                     {button("showAll", Ui::phrase("All")), button("showValid", Ui::phrase("Valid")),
                      button("showFailures", Ui::phrase("Failures")), button("showInvalid", Ui::phrase("Invalid")),
                      button("showErrors", Ui::phrase("Errors")), button("showSkipped", Ui::phrase("Skipped"))});
    identify(search_, "search", Ui::phrase("Search ids, subjects, issuers, keys and files"));
    keepFresh(search_, [this] { search_->setPlaceholderText(search_->accessibleName()); });
    showLiterally(search_);
    search_->setClearButtonEnabled(true);
    search_->setAcceptDrops(false);
    omitted_->setObjectName("omitted");
    QBoxLayout* filters = row({}, 4);
    for (const Facet facet : everyFacet) {
        const auto index = static_cast<std::size_t>(facet);
        const char* name = std::array{"anyReason", "anyKey", "anyAlgorithm", "anyFile"}[index];
        filters_[index] = withGlyph(button(
                                        name, {}, [this, facet] { choose(facet, {}); }, "small"),
                                    Glyph::Close);
        identify(filters_[index], name, Ui::phrase("Remove this filter"));
        filters_[index]->setMinimumWidth(50);
        filters->addWidget(filters_[index]);
    }
    filters->addStretch();

    view_->setTextElideMode(Qt::ElideMiddle);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    QHeaderView* header = view_->horizontalHeader();
    header->setSectionsClickable(true);
    // A header that knew the selection would walk through all of its rows to draw itself, and select them on a click.
    header->setSelectionModel(new QItemSelectionModel(model_, header));
    disconnect(header, SIGNAL(sectionPressed(int)), view_, nullptr);
    disconnect(header, SIGNAL(sectionEntered(int)), view_, nullptr);

    auto* panes = new QSplitter;
    panes->addWidget(counts_);
    panes->addWidget(list_ = card(column({filters, {view_, 1}, omitted_}, 4), 8));
    panes->addWidget(detail_);
    panes->setHandleWidth(8);
    panes->setChildrenCollapsible(false);
    panes->setSizes({1400, 5800, 2800});
    showCounts_->setCheckable(true);
    tools_ = holder(row({showCounts_, tabs_, {search_, 1}, lookUp_}, 8));
    setLayout(column({tools_, {panes, 1}}, 8));

    connect(verdicts_, &QButtonGroup::idClicked, this, [this](int id) {
        change([id](RecordQuery& query) {
            query.verdicts = verdictTabs[static_cast<std::size_t>(id)];
            query.chosen[static_cast<std::size_t>(Facet::Reason)].reset();
        });
    });
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        // Who types an id wants that record, whatever its verdict, unless they chose one themselves.
        change([&](RecordQuery& query) {
            query.search = text.trimmed();
            query.verdicts = failuresWereOffered_ ? anyVerdict : query.verdicts;
        });
    });
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (lookUp_->isVisible())
            lookUp_->click();
        else
            view_->setFocus();
    });
    connect(header, &QHeaderView::sectionClicked, this, &RecordBrowser::sortBy);
    connect(model_, &RecordModel::answered, this, &RecordBrowser::followAnswer);
    connect(view_, &QWidget::customContextMenuRequested, this, &RecordBrowser::showMenu);
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        const auto index =
            row.isValid() ? std::optional(model_->result().rows[static_cast<std::size_t>(row.row())]) : std::nullopt;
        if (std::exchange(current_, index) == index)
            return;
        if (!index)
            return detail_->forget();
        untouched_ = untouched_ && row.row() == 0;
        detail_->explain(run_, *index);
    });
    keepFresh(this, [this] { presentFilters(); });
}

void RecordBrowser::setRun(std::shared_ptr<const Verification> run) {
    search_->clear();
    view_->selectionModel()->clear();
    detail_->forget();
    model_->setRun(run);
    run_ = std::move(run);
    untouched_ = true;
    failuresWereOffered_ = false;
    presentFilters();
}

void RecordBrowser::change(const std::function<void(RecordQuery&)>& edit) {
    RecordQuery query = model_->query();
    edit(query);
    untouched_ = failuresWereOffered_ = false;
    view_->selectionModel()->clear();
    detail_->forget();
    model_->setQuery(std::move(query));
    presentFilters();
}

void RecordBrowser::choose(Facet facet, std::optional<std::uint32_t> value) {
    change([&](RecordQuery& query) { query.chosen[static_cast<std::size_t>(facet)] = value; });
}

/// Ascending, descending, and then in input order again.
void RecordBrowser::sortBy(int column) {
    change([column = static_cast<RecordColumn>(column)](RecordQuery& query) {
        const bool again = query.sortedBy == column;
        query.sortedBy = again && query.descending ? std::nullopt : std::optional(column);
        query.descending = again && !query.descending;
    });
}

void RecordBrowser::followAnswer() {
    presentFilters();
    presentOmissions();
    const std::vector<std::uint32_t>& rows = model_->result().rows;
    for (std::size_t column = 0; column < recordColumnCount; ++column)
        view_->setColumnHidden(static_cast<int>(column), model_->result().idle[column]);
    if (!rows.empty() && !view_->currentIndex().isValid())
        return view_->selectRow(0);
    // Rows that a live run adds to a sorted table move the others.
    if (const QModelIndex row = view_->currentIndex();
        row.isValid() && rows[static_cast<std::size_t>(row.row())] != current_)
        if (const auto moved = std::ranges::find(rows, current_.value_or(0)); moved != rows.end())
            view_->selectRow(static_cast<int>(moved - rows.begin()));
}

void RecordBrowser::presentFilters() {
    const RecordQuery& query = model_->query();
    verdicts_->buttons()[std::ranges::find(verdictTabs, query.verdicts) - verdictTabs.begin()]->setChecked(true);
    counts_->set(run_ ? &run_->records() : nullptr, query, model_->result());
    for (std::size_t facet = 0; facet < filters_.size(); ++facet) {
        const std::optional<std::uint32_t> value = query.chosen[facet];
        QString text = value ? facetLabel(run_->records(), everyFacet[facet], *value) : QString();
        filters_[facet]->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, 260).replace('&', "&&"));
        filters_[facet]->setVisible(value.has_value());
    }
    view_->horizontalHeader()->setSortIndicatorShown(query.sortedBy.has_value());
    view_->horizontalHeader()->setSortIndicator(query.sortedBy ? static_cast<int>(*query.sortedBy) : -1,
                                                query.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    lookUp_->setVisible(run_ && !query.search.isEmpty() && run_->summary() && !run_->listsAll() &&
                        !run_->request().demo());
}

void RecordBrowser::resizeEvent(QResizeEvent* /*event*/) {
    if (run_)
        presentParts();
}

void RecordBrowser::presentParts() {
    const Counts counts = run_->progress().counts;
    const std::uint64_t failures = counts.records() - counts.of(Verdict::Valid);
    // A tab is there only if it shows something that the wider one does not show alone.
    tabs_->setVisible(failures > 0);
    for (int tab = 3; tab < std::ssize(verdictTabs); ++tab) {
        const std::uint64_t count = counts.of(static_cast<Verdict>(tab - 2));
        verdicts_->button(tab)->setVisible(count > 0 && count < failures);
    }
    const bool narrow = window()->width() < 1100;
    showCounts_->setVisible(narrow);
    tools_->setVisible(counts.records() > handful);
    counts_->setVisible(counts.records() > handful && (!narrow || showCounts_->isChecked()));
    list_->setVisible(counts.records() > 1);
    detail_->setVisible(counts.records() > 0);
    detail_->follow(*run_);
}

void RecordBrowser::offerFailures() {
    const RecordList& list = run_->records();
    if (!untouched_ || list.size() <= handful || list.count(Verdict::Invalid) + list.count(Verdict::Error) == 0)
        return;
    change([](RecordQuery& query) { query.verdicts = anyFailure; });
    failuresWereOffered_ = true;
}

void RecordBrowser::present() {
    presentParts();
    offerFailures();
    model_->catchUp();
    // A wrong answer changes the colour of the valid rows.
    view_->viewport()->update();
    presentOmissions();
}

void RecordBrowser::presentOmissions() {
    // A job counts a chunk just before it is listed, so only a list at its limit or a finished run can be short.
    const Counts counts = run_->progress().counts;
    const RecordList& list = run_->records();
    const auto isShort = [&](bool valid) {
        const std::size_t listed = valid ? list.count(Verdict::Valid) : list.size() - list.count(Verdict::Valid);
        const std::uint64_t all = valid ? counts.of(Verdict::Valid) : counts.records() - counts.of(Verdict::Valid);
        return listed < all && (run_->summary() || !list.hasRoom(valid ? Verdict::Valid : Verdict::Invalid));
    };
    QStringList notes;
    if (isShort(false))
        notes << Ui::tr("Failures after the first %1 are only counted")
                     .arg(countLabel(list.size() - list.count(Verdict::Valid)));
    if (isShort(true) && model_->query().verdicts[static_cast<std::size_t>(Verdict::Valid)])
        notes
            << Ui::tr("Valid records after the first %1 are only counted").arg(countLabel(list.count(Verdict::Valid)));
    omitted_->setText(dotted(notes));
    omitted_->setVisible(!notes.isEmpty());
}

void RecordBrowser::showMenu(const QPoint& place) {
    const QModelIndex row = view_->indexAt(place).isValid() ? view_->indexAt(place) : view_->currentIndex();
    if (!row.isValid())
        return;
    const ListedRecord& record = run_->records()[model_->result().rows[static_cast<std::size_t>(row.row())]];
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addCopy = [&](const char* name, Phrase text, const QString& value) {
        menuAction(menu, name, text, {}, [value] {
            QGuiApplication::clipboard()->setText(value);
        })->setEnabled(!value.isEmpty());
    };
    addCopy("copyId", Ui::phrase("Copy the id"), shown(record.id));
    addCopy("copyKey", Ui::phrase("Copy the key’s name"), shown(run_->records().text(record.key)));
    addCopy("copyPath", Ui::phrase("Copy the file’s path"), shown(run_->records().text(record.source)));
    menu->addSeparator();
    const auto addFilter = [&](const char* name, Phrase text, Facet facet) {
        menuAction(menu, name, text, {}, [this, facet, value = valueOf(record, facet), run = run_] {
            if (run == run_)
                choose(facet, value);
        });
    };
    addFilter("onlyReason", Ui::phrase("Show only this reason"), Facet::Reason);
    addFilter("onlyKey", Ui::phrase("Show only this key"), Facet::Key);
    addFilter("onlyAlgorithm", Ui::phrase("Show only this algorithm"), Facet::Algorithm);
    addFilter("onlyFile", Ui::phrase("Show only this file"), Facet::File);
    menu->popup(view_->viewport()->mapToGlobal(place));
}

} // namespace sigmill::gui
