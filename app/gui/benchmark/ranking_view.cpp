#include "benchmark/ranking_view.h"

#include "benchmark/need_bar.h"
#include "benchmark/result_store.h"
#include "benchmark/result_views.h"
#include "look/widgets.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace sigmill::gui {
namespace {

constexpr int rankShareRole = Qt::UserRole;
constexpr int rankColourRole = Qt::UserRole + 1;

/// Draws a device above its bar and its machine, and a price as a field to type into.
class RankDelegate : public QStyledItemDelegate {
public:
    explicit RankDelegate(QTableView* view) : QStyledItemDelegate(view), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.flags().testFlag(Qt::ItemIsEditable))
            fillRounded(*painter, fieldIn(option.rect), 6, theme().well);
        if (index.column() != RankMachine)
            return QStyledItemDelegate::paint(painter, option, index);
        const QString text = index.data().toString();
        QRectF box = option.rect.marginsRemoved(margins);
        painter->save();
        box.translate(0, drawWrapped(*painter, box, text.section('\n', 0, 0), nameFont(), theme().text) + 2);
        fillRounded(*painter, {box.topLeft(), QSizeF(box.width(), barHeight)}, 2, theme().well);
        if (const double share = index.data(rankShareRole).toDouble(); share > 0)
            fillRounded(*painter, {box.topLeft(), QSizeF(std::max(3.0, share * box.width()), barHeight)}, 2,
                        index.data(rankColourRole).value<QColor>());
        drawWrapped(*painter, box.translated(0, barHeight + 2), text.section('\n', 1), textFont(11), theme().quiet);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.column() != RankMachine)
            return QStyledItemDelegate::sizeHint(option, index).expandedTo({index.column() > RankTime ? 72 : 0, 0}) +
                   QSize(6, 0);
        const QRect room = QRect(0, 0, view_->columnWidth(RankMachine), 1000).marginsRemoved(margins);
        const auto heightOf = [&](const QFont& font, const QString& text) {
            return QFontMetrics(font).boundingRect(room.adjusted(0, 0, -4, 0), Qt::TextWordWrap, text).height();
        };
        const QString text = index.data().toString();
        return QSize(0, heightOf(nameFont(), text.section('\n', 0, 0)) + barHeight + 4 +
                            heightOf(textFont(11), text.section('\n', 1)))
            .grownBy(margins);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override {
        QLineEdit* editor = priceField("price", rankingColumns()[static_cast<std::size_t>(index.column())].title);
        editor->setParent(parent);
        return editor;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const override {
        editor->setGeometry(fieldIn(option.rect));
    }

private:
    static constexpr QMargins margins{7, 5, 10, 5};
    static constexpr int barHeight = 6;
    static QFont nameFont() { return textFont(13, QFont::DemiBold); }
    static QRect fieldIn(const QRect& cell) { return {cell.left() + 6, cell.center().y() - 14, cell.width() - 6, 30}; }

    QTableView* view_;
};

} // namespace

class RankingView::Model : public TextTable {
public:
    explicit Model(RankingView* view) : TextTable(rankingColumns(), view), view_(view) {}

    void set(const std::vector<Rank>& ranks) {
        Rows rows;
        ranks_.clear();
        for (const Rank& rank : ranks) {
            rows.push_back(rankingRow(rank, view_->need_));
            ranks_.push_back({rank, rank.set->content.host, resultColour(view_->sets_, *rank.set, rank.result)});
        }
        setRows(std::move(rows));
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        const bool isPrice = index.column() == RankHourly || index.column() == RankPurchase;
        return TextTable::flags(index).setFlag(Qt::ItemIsEditable, isPrice && index.row() < std::ssize(ranks_) &&
                                                                       entryAt(index).rank.onOffer);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || index.row() >= std::ssize(ranks_))
            return {};
        const Offer& offer = entryAt(index).rank.offer;
        if (role == rankShareRole)
            return offer.rate > 0 ? offer.rate / ranks_.front().rank.offer.rate : 0;
        if (role == rankColourRole)
            return entryAt(index).colour;
        if (role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable))
            return priceText(offer.price.*partAt(index));
        return TextTable::data(index, role);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        if (!flags(index).testFlag(Qt::ItemIsEditable) || role != Qt::EditRole)
            return false;
        const Entry& entry = entryAt(index);
        Price price = entry.rank.offer.price;
        price.*partAt(index) = typedPrice(value.toString());
        setPrice(entry.host, entry.rank.result, price);
        view_->set(view_->which_, view_->need_);
        return true;
    }

private:
    /// With copies of what it needs of its set, since the sets may change between one `set` and the next.
    struct Entry {
        Rank rank;
        BenchHost host;
        QColor colour;
    };

    const Entry& entryAt(const QModelIndex& index) const { return ranks_[static_cast<std::size_t>(index.row())]; }
    static std::optional<double> Price::*partAt(const QModelIndex& index) {
        return index.column() == RankHourly ? &Price::hourly : &Price::purchase;
    }

    RankingView* view_;
    std::vector<Entry> ranks_;
};

RankingView::RankingView(const std::vector<ResultSet>& sets)
    : sets_(sets), answer_(paragraph("heading")), reasons_(paragraph("quiet")), model_(new Model(this)),
      table_(new QTableView) {
    answer_->setObjectName("answer");
    reasons_->setObjectName("reasons");
    for (QLabel* text : {answer_, reasons_}) {
        text->setContentsMargins(7, 0, 7, 0);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    identify(table_, "ranking", Ui::phrase("Ranking"));
    table_->setModel(model_);
    table_->setItemDelegate(new RankDelegate(table_));
    table_->setEditTriggers(QAbstractItemView::AnyKeyPressed | QAbstractItemView::EditKeyPressed);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setMinimumHeight(60);
    table_->verticalHeader()->hide();
    QHeaderView* header = table_->horizontalHeader();
    header->setSectionsClickable(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(RankMachine, QHeaderView::Stretch);
    connect(header, &QHeaderView::sectionResized, table_, &QTableView::resizeRowsToContents, Qt::QueuedConnection);
    connect(table_, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.flags().testFlag(Qt::ItemIsEditable))
            table_->edit(index);
    });
    setRole(this, "card");
    setLayout(column({answer_, reasons_, {table_, 1}}, 3, {8, 10, 8, 6}));
}

void RankingView::set(const BenchCase& which, const Need& need) {
    which_ = which;
    need_ = need;
    const std::vector<Rank> ranks = rankDevices(sets_, which_);
    const Recommendation advice = recommend(ranks, need_, profileOf(sets_, which_));
    answer_->setText(advice.headline);
    reasons_->setText(advice.detail);
    table_->setAccessibleDescription(advice.headline + ' ' + advice.detail);
    model_->set(ranks);
    table_->resizeRowsToContents();
}

} // namespace sigmill::gui
