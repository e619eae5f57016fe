#include "verify/record_browser.h"

#include "look/table_view.h"

namespace sigmill::gui {

RecordBrowser::RecordBrowser()
    : model_(new RecordModel(this)), filters_(new QButtonGroup(this)), search_(new QLineEdit),
      view_(table("records", Ui::phrase("Records"), model_, {120, 84, 150, 70, 90, 60})), omitted_(shortLabel("note")),
      detail_(new DetailPane) {
    // After the first, in the order of Verdict.
    QWidget* filters =
        segments(filters_, {button("showAll", Ui::phrase("All")), button("showValid", Ui::phrase("Valid")),
                            button("showInvalid", Ui::phrase("Invalid")), button("showErrors", Ui::phrase("Errors")),
                            button("showSkipped", Ui::phrase("Skipped"))});
    identify(search_, "search", Ui::phrase("Search by id"));
    keepFresh(search_, [this] { search_->setPlaceholderText(Ui::tr("Search by id")); });
    showLiterally(search_);
    search_->setClearButtonEnabled(true);
    search_->setAcceptDrops(false);
    view_->setTextElideMode(Qt::ElideMiddle);
    omitted_->setObjectName("omitted");
    addWidget(card(column({row({filters, {search_, 1}}, 8), {view_, 1}, omitted_}, 4), 10));
    addWidget(card(column({detail_}), 13));
    setHandleWidth(gap);
    setChildrenCollapsible(false);
    setSizes({6200, 3800});

    connect(filters_, &QButtonGroup::idClicked, this, &RecordBrowser::select);
    connect(search_, &QLineEdit::textChanged, this, &RecordBrowser::select);
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& current) {
        if (!current.isValid())
            return detail_->forget();
        untouched_ = false;
        detail_->explain(run_, model_->place(current.row()));
    });
}

void RecordBrowser::setRun(std::shared_ptr<const Verification> run) {
    view_->selectionModel()->clear();
    model_->setRun(run);
    run_ = std::move(run);
    filters_->button(0)->setChecked(true);
    search_->clear();
    select();
    untouched_ = true;
}

VerdictFilter RecordBrowser::filter() const {
    return filters_->checkedId() > 0 ? VerdictFilter(static_cast<Verdict>(filters_->checkedId() - 1)) : std::nullopt;
}

void RecordBrowser::select() {
    untouched_ = false;
    view_->selectionModel()->clear();
    model_->setSelection(filter(), search());
}

void RecordBrowser::offerFirstFailure() {
    for (const Verdict verdict : {Verdict::Invalid, Verdict::Error})
        if (untouched_ && run_->records().size(verdict) > 0) {
            filters_->button(static_cast<int>(verdict) + 1)->click();
            view_->selectRow(0);
        }
}

void RecordBrowser::present() {
    model_->catchUp();
    offerFirstFailure();
    const RecordStore& store = run_->records();
    QStringList notes{sentence(store.problem())};
    if (store.omits(Verdict::Invalid) || store.omits(Verdict::Error))
        notes << Ui::tr("Failures after the first %1 are only counted")
                     .arg(countLabel(store.size(Verdict::Invalid) + store.size(Verdict::Error)));
    if (store.omits(Verdict::Valid))
        notes
            << Ui::tr("Valid records after the first %1 are only counted").arg(countLabel(store.size(Verdict::Valid)));
    if (store.omits(Verdict::Skipped))
        notes << Ui::tr("Skipped records after the first %1 are only counted")
                     .arg(countLabel(store.size(Verdict::Skipped)));
    const QString omitted = dotted(notes);
    omitted_->setText(omitted);
    omitted_->setVisible(!omitted.isEmpty());
}

} // namespace sigmill::gui
