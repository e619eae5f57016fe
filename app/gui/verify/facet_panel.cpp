#include "verify/facet_panel.h"

#include "look/table_view.h"
#include "look/widgets.h"
#include "verify/run_words.h"

#include <QHeaderView>
#include <QShortcut>

namespace sigmill::gui {

QString facetLabel(const RecordList& list, Facet facet, std::uint32_t value) {
    if (facet == Facet::Reason)
        return outcomeLabel(static_cast<Reason>(value));
    if (value == 0)
        return Ui::tr("Not known");
    return facet == Facet::File ? fileName(list.text(value)) : shown(list.text(value));
}

FacetPanel::FacetPanel(Choose choose)
    : facets_(choices(
          "countBy", Ui::phrase("Count by"),
          {{Ui::phrase("By reason")}, {Ui::phrase("By key")}, {Ui::phrase("By algorithm")}, {Ui::phrase("By file")}})),
      model_(new TextTable({{}, {{}, true}}, this)) {
    QTableView* view = table("counts", Ui::phrase("Counts"), model_, {60, 60});
    view->horizontalHeader()->hide();
    view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    view->horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    view->verticalHeader()->setMinimumSectionSize(26);
    view->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view->setSelectionMode(QAbstractItemView::NoSelection);
    view->setWordWrap(true);
    view->setStyleSheet("QTableView::item { padding: 3px 0; }");
    view->viewport()->setCursor(Qt::PointingHandCursor);
    connect(view->horizontalHeader(), &QHeaderView::sectionResized, view, &QTableView::resizeRowsToContents);
    facets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setRole(this, "card");
    setLayout(column({facets_, {view, 1}}, 4, {8, 8, 8, 8}));
    setMinimumWidth(180);

    const auto toggle = [this, choose = std::move(choose)](const QModelIndex& index) {
        if (!index.isValid())
            return;
        const std::uint32_t value = counts_[facet()][static_cast<std::size_t>(index.row())].value;
        choose(everyFacet[facet()], chosen_[facet()] == value ? std::nullopt : std::optional(value));
    };
    connect(view, &QTableView::clicked, this, toggle);
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return})
        new QShortcut(
            key, view, [=] { toggle(view->currentIndex()); }, Qt::WidgetShortcut);
    connect(facets_, &QComboBox::currentIndexChanged, this, &FacetPanel::present);
}

void FacetPanel::set(const RecordList* list, const RecordQuery& query, const QueryResult& result) {
    list_ = list;
    chosen_ = query.chosen;
    counts_ = result.counts;
    present();
}

void FacetPanel::present() {
    TextTable::Rows rows;
    for (const auto& [value, records] : counts_[facet()]) {
        const QString text = facetLabel(*list_, everyFacet[facet()], value);
        Cell name =
            chosen_[facet()] == value ? Cell(text, Tone::Accent, {}, glyphIcon(Glyph::Tick, theme().accent)) : text;
        if (everyFacet[facet()] == Facet::File)
            name.tip = shown(list_->text(value));
        rows.push_back({name, {countLabel(records), Tone::Quiet}});
    }
    model_->setRows(std::move(rows));
}

} // namespace sigmill::gui
