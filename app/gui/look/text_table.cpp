#include "look/text_table.h"

#include "look/drawing.h"
#include "output/verdict_writer.h"

namespace sigmill::gui {

Cell::Cell(QString content, Tone colour, QString tooltip, QIcon glyph)
    : text(std::move(content)), tone(colour), icon(std::move(glyph)), tip(std::move(tooltip)) {}

Cell Cell::marked(const QString& text, Tone tone, const QString& tip) {
    return {text, tone, tip, toneIcon(tone)};
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant TableModel::alignment(int column) const {
    const bool numeric = columns_[static_cast<std::size_t>(column)].numeric;
    return static_cast<int>(Qt::AlignVCenter | (numeric ? Qt::AlignRight : Qt::AlignLeft));
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignment(section);
    return role == Qt::DisplayRole ? columns_[static_cast<std::size_t>(section)].title.text() : QVariant();
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignment(index.column());
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::ForegroundRole && role != Qt::DecorationRole)
        return {};
    const auto [text, tone, icon, tip] = cell(index.row(), index.column());
    if (role == Qt::DecorationRole)
        return icon.isNull() ? QVariant() : icon;
    if (role == Qt::ForegroundRole)
        return theme().of(tone);
    return role == Qt::DisplayRole ? text : plainTip(tip.isEmpty() ? text : tip);
}

void TableModel::resize(std::size_t rows) {
    const int wanted = static_cast<int>(rows);
    if (wanted > rows_) {
        beginInsertRows({}, rows_, wanted - 1);
        rows_ = wanted;
        endInsertRows();
    } else if (wanted < rows_) {
        beginRemoveRows({}, wanted, rows_ - 1);
        rows_ = wanted;
        endRemoveRows();
    }
}

void TextTable::setRows(Rows rows) {
    resize(std::min(rows.size(), cells_.size()));
    cells_ = std::move(rows);
    if (rowCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    resize(cells_.size());
}

Cell TextTable::cell(int row, int column) const {
    return cells_[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
}

CopiedTable tableText(const QTableView& view) {
    // Copying more rows would freeze the window.
    constexpr int maxRows = 2000;
    const QAbstractItemModel& model = *view.model();
    const QItemSelection selection = view.selectionModel()->selection();
    std::string text;
    const auto appendRow = [&](const auto& valueAt) {
        for (int column = 0; column < model.columnCount(); ++column) {
            appendCell(text, valueAt(column).toString().toStdString());
            text += column + 1 < model.columnCount() ? '\t' : '\n';
        }
    };
    appendRow([&](int column) { return model.headerData(column, Qt::Horizontal); });

    std::vector<std::pair<int, int>> ranges;
    for (const QItemSelectionRange& range : selection)
        ranges.emplace_back(range.top(), range.bottom() + 1);
    if (ranges.empty())
        ranges.emplace_back(0, model.rowCount());
    std::ranges::sort(ranges);
    CopiedTable copied;
    for (const auto& [first, end] : ranges) {
        int row = first;
        for (; row < end && copied.rows < maxRows; ++row, ++copied.rows)
            appendRow([&](int column) { return model.index(row, column).data(); });
        copied.complete = copied.complete && row == end;
    }
    copied.text = QString::fromStdString(text);
    return copied;
}

} // namespace sigmill::gui
