#include "look/table_view.h"

#include "look/widgets.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>

#include <algorithm>
#include <numeric>

namespace sigmill::gui {
namespace {

int totalWidth(const std::vector<int>& widths) {
    return std::reduce(widths.begin(), widths.end());
}

std::vector<int> fittedWidths(std::vector<int> widths, const std::vector<int>& least, int room) {
    constexpr int step = 2;
    for (int limit = std::ranges::max(widths); limit > 0 && totalWidth(widths) > room; limit -= step)
        for (std::size_t index = 0; index < widths.size(); ++index)
            widths[index] = std::min(widths[index], std::max(limit, least[index]));
    const int spare = std::max(0, room - totalWidth(widths));
    for (std::size_t index = 0; index < widths.size(); ++index)
        widths[index] += spare * least[index] / totalWidth(least);
    widths.front() += std::max(0, room - totalWidth(widths));
    return widths;
}

class FittingTable : public QTableView {
public:
    FittingTable(QAbstractItemModel* model, std::vector<int> least) : least_(std::move(least)), wanted_(least_.size()) {
        QTableView::setModel(model);
        horizontalHeader()->setResizeContentsPrecision(0);
        measureSoon_.setSingleShot(true);
        measureSoon_.callOnTimeout(this, &FittingTable::measure);
        const auto soon = [this] { measureSoon_.start(0); };
        connect(model, &QAbstractItemModel::dataChanged, this, soon);
        connect(verticalScrollBar(), &QScrollBar::valueChanged, this, soon);
        onLookChange(this, soon);
        connect(model, &QAbstractItemModel::rowsInserted, this, [this, soon](const QModelIndex&, int first) {
            if (first == 0)
                std::ranges::fill(wanted_, 0);
            if (rowViewportPosition(first) < height())
                soon();
        });
        connect(horizontalHeader(), &QHeaderView::sectionResized, this, [this, soon](int, int before, int after) {
            // A column that is hidden or shown has no width on one side.
            if (before == 0 || after == 0)
                soon();
            else
                dragged_ = dragged_ || !fitting_;
        });
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        measure();
        QTableView::resizeEvent(event);
    }

    void showEvent(QShowEvent* event) override {
        measureSoon_.start(0);
        QTableView::showEvent(event);
    }

private:
    /// What a column wants never shrinks, so that the columns do not jitter as rows come and go.
    void measure() {
        // A hidden table would measure every one of its rows.
        if (dragged_ || !isVisible())
            return;
        constexpr int margin = 4;
        constexpr int widest = 1200;
        std::vector<int> least = least_;
        for (std::size_t index = 0; index < wanted_.size(); ++index) {
            const int column = static_cast<int>(index);
            const int needed =
                std::max(sizeHintForColumn(column) + margin, horizontalHeader()->sectionSizeHint(column));
            wanted_[index] = std::clamp(needed, wanted_[index], widest);
            if (isColumnHidden(column))
                wanted_[index] = least[index] = 0;
        }
        const QScopedValueRollback fitting(fitting_, true);
        int column = 0;
        for (const int width : fittedWidths(wanted_, least, viewport()->width())) {
            if (width > 0 && horizontalHeader()->sectionResizeMode(column) == QHeaderView::Interactive)
                setColumnWidth(column, width);
            ++column;
        }
    }

    std::vector<int> least_;
    std::vector<int> wanted_;
    QTimer measureSoon_;
    bool fitting_ = false;
    bool dragged_ = false;
};

} // namespace

QTableView* table(const char* name, Phrase spoken, QAbstractItemModel* model, std::vector<int> least) {
    auto* view = new FittingTable(model, std::move(least));
    identify(view, name, spoken);
    showLiterally(view);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setTabKeyNavigation(false);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setIconSize({16, 16});
    view->setMinimumHeight(60);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(26);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setSectionsClickable(false);
    view->horizontalHeader()->setMinimumSectionSize(30);
    return view;
}

} // namespace sigmill::gui
