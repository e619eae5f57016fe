#include "benchmark/ranking_view.h"

#include "benchmark/result_store.h"
#include "benchmark/result_views.h"
#include "look/widgets.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QStyledItemDelegate>

namespace sigmill::gui {
namespace {

constexpr int rankDeviceColumn = 0;
constexpr int rankPriceColumn = 4;
constexpr int rankShareRole = Qt::UserRole;
constexpr int rankColourRole = Qt::UserRole + 1;

/// Draws a device above its bar and its machine, and a price as a field to type into.
class RankDelegate : public QStyledItemDelegate {
public:
    explicit RankDelegate(QTableView* view) : QStyledItemDelegate(view), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.column() == rankPriceColumn)
            fillRounded(*painter, fieldIn(option.rect), 6, theme().well);
        if (index.column() != rankDeviceColumn)
            return QStyledItemDelegate::paint(painter, option, index);
        const QString text = index.data().toString();
        QRectF box = option.rect.marginsRemoved(margins);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme().tint(theme().accent, 0.14F));
        box.translate(0, drawWrapped(*painter, box, text.section('\n', 0, 0), nameFont(), theme().text) + 2);
        fillRounded(*painter, {box.topLeft(), QSizeF(box.width(), barHeight)}, 2, theme().well);
        if (const double share = index.data(rankShareRole).toDouble(); share > 0)
            fillRounded(*painter, {box.topLeft(), QSizeF(std::max(3.0, share * box.width()), barHeight)}, 2,
                        index.data(rankColourRole).value<QColor>());
        drawWrapped(*painter, box.translated(0, barHeight + 2), text.section('\n', 1), textFont(11), theme().quiet);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.column() != rankDeviceColumn)
            return QStyledItemDelegate::sizeHint(option, index).expandedTo({76, 0}) + QSize(4, 0);
        const QRect room = QRect(0, 0, view_->columnWidth(rankDeviceColumn), 1000).marginsRemoved(margins);
        const auto heightOf = [&](const QFont& font, const QString& text) {
            return QFontMetrics(font).boundingRect(room.adjusted(0, 0, -4, 0), Qt::TextWordWrap, text).height();
        };
        const QString text = index.data().toString();
        return QSize(0, heightOf(nameFont(), text.section('\n', 0, 0)) + barHeight + 4 +
                            heightOf(textFont(11), text.section('\n', 1)))
            .grownBy(margins);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override {
        auto* editor = new QLineEdit(parent);
        identify(editor, "price", Ui::phrase("Price an hour"));
        editor->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\d{0,7}([.,]\d{0,4})?)"), editor));
        return editor;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const override {
        editor->setGeometry(fieldIn(option.rect));
    }

private:
    static constexpr QMargins margins{7, 5, 10, 5};
    static constexpr int barHeight = 6;
    static QFont nameFont() { return textFont(13, QFont::DemiBold); }
    static QRect fieldIn(const QRect& cell) {
        return {cell.left() + 12, cell.center().y() - 14, cell.width() - 12, 30};
    }

    QTableView* view_;
};

} // namespace

std::vector<Column> rankingColumns() {
    return {{Ui::phrase("Device")},     {Ui::phrase("From a file"), true},   {Ui::phrase("× this machine"), true},
            {Ui::phrase("Time"), true}, {Ui::phrase("Price an hour"), true}, {Ui::phrase("Cost"), true}};
}

std::vector<Cell> rankingRow(const Rank& rank) {
    const BenchResult& result = *rank.result;
    const bool fine = result.status == BenchStatus::Ok && !result.wrongAnswer;
    const bool bad = result.wrongAnswer || result.status == BenchStatus::Failed;
    return {resultName(result) + '\n' +
                dotted({rank.set->machine(), dateLabel(result), result.smallPool() ? Ui::tr("small pool") : QString(),
                        sentence(result.detail)}),
            {rank.rate > 0 ? rateLabel(rank.rate)
             : fine        ? QStringLiteral("…")
                           : troubleLabel(result),
             bad ? Tone::Bad : Tone::Plain},
            rank.timesHere ? factorLabel(*rank.timesHere) : dash(),
            rank.seconds ? plainDuration(*rank.seconds) : dash(),
            rank.price ? moneyLabel(*rank.price) : QString(),
            rank.cost ? moneyLabel(*rank.cost) : dash()};
}

class RankingView::Model : public TextTable {
public:
    explicit Model(RankingView* view) : TextTable(rankingColumns(), view), view_(view) {}

    void set(std::vector<Rank> ranks) {
        Rows rows;
        ranks_.clear();
        for (const Rank& rank : ranks) {
            rows.push_back(rankingRow(rank));
            ranks_.push_back({{.content = {rank.set->content.host, {}}},
                              *rank.result,
                              resultColour(*rank.set, *rank.result),
                              rank.rate > 0 ? rank.rate / ranks.front().rate : 0,
                              rank.price});
        }
        setRows(std::move(rows));
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return TextTable::flags(index).setFlag(Qt::ItemIsEditable, index.column() == rankPriceColumn);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || index.row() >= std::ssize(ranks_))
            return {};
        const Entry& entry = ranks_[static_cast<std::size_t>(index.row())];
        if (role == rankShareRole || role == rankColourRole)
            return role == rankShareRole ? QVariant(entry.share) : QVariant(entry.colour);
        if (role == Qt::EditRole && index.column() == rankPriceColumn)
            return entry.price ? QString::number(*entry.price, 'f', QLocale::FloatingPointShortest)
                                     .replace('.', QLocale().decimalPoint())
                               : QString();
        return TextTable::data(index, role);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        if (!flags(index).testFlag(Qt::ItemIsEditable) || role != Qt::EditRole)
            return false;
        const Entry& entry = ranks_[static_cast<std::size_t>(index.row())];
        const double price = value.toString().replace(',', '.').toDouble();
        setPrice(entry.machine, entry.result, price > 0 ? std::optional(price) : std::nullopt);
        view_->set(view_->which_, view_->count_);
        return true;
    }

private:
    /// Copies, since a running benchmark changes the sets between one `set` and the next.
    struct Entry {
        ResultSet machine;
        BenchResult result;
        QColor colour;
        double share = 0;
        std::optional<double> price;
    };

    RankingView* view_;
    std::vector<Entry> ranks_;
};

RankingView::RankingView(const std::vector<ResultSet>& sets)
    : sets_(sets), answer_(paragraph("heading")), model_(new Model(this)), table_(new QTableView) {
    answer_->setObjectName("answer");
    answer_->setContentsMargins(7, 0, 7, 0);
    answer_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    identify(table_, "ranking", Ui::phrase("Ranking"));
    table_->setModel(model_);
    table_->setItemDelegate(new RankDelegate(table_));
    table_->setEditTriggers(QAbstractItemView::AnyKeyPressed | QAbstractItemView::EditKeyPressed);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setMinimumHeight(60);
    table_->verticalHeader()->hide();
    QHeaderView* header = table_->horizontalHeader();
    header->setSectionsClickable(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(rankDeviceColumn, QHeaderView::Stretch);
    connect(header, &QHeaderView::sectionResized, table_, &QTableView::resizeRowsToContents, Qt::QueuedConnection);
    connect(table_, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == rankPriceColumn)
            table_->edit(index);
    });
    setRole(this, "card");
    setLayout(column({answer_, {table_, 1}}, 6));
    layout()->setContentsMargins(8, 10, 8, 6);
}

void RankingView::set(const BenchCase& which, double count) {
    which_ = which;
    count_ = count;
    const std::vector<Rank> ranks = rankDevices(sets_, which_, count);
    answer_->setText(rankingAnswer(ranks, count));
    table_->setAccessibleDescription(answer_->text());
    model_->set(ranks);
    table_->resizeRowsToContents();
}

} // namespace sigmill::gui
