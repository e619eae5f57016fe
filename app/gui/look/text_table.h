#pragma once

#include "look/text.h"
#include "look/theme.h"

#include <QAbstractTableModel>
#include <QIcon>
#include <QTableView>

namespace sigmill::gui {

struct Cell {
    Cell(QString content = {}, Tone colour = Tone::Plain, QString tooltip = {}, QIcon glyph = {});
    /// A cell that says how something went, with the tone's glyph.
    static Cell marked(const QString& text, Tone tone, const QString& tip = {});

    QString text;
    Tone tone;
    QIcon icon;
    /// If empty, the tooltip repeats the text.
    QString tip;
};

struct Column {
    Phrase title;
    bool numeric = false;
};

/// A table whose subclass supplies the cells.
class TableModel : public QAbstractTableModel {
public:
    TableModel(std::vector<Column> columns, QObject* parent)
        : QAbstractTableModel(parent), columns_(std::move(columns)) {}

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

protected:
    virtual Cell cell(int row, int column) const = 0;
    /// Adds or removes rows at the end.
    void resize(std::size_t rows);

private:
    QVariant alignment(int column) const;

    std::vector<Column> columns_;
    int rows_ = 0;
};

/// A short table that is handed its cells.
class TextTable : public TableModel {
public:
    using Rows = std::vector<std::vector<Cell>>;
    using TableModel::TableModel;

    /// The view keeps its selection and its scroll position.
    void setRows(Rows rows);

private:
    Cell cell(int row, int column) const override;

    Rows cells_;
};

struct CopiedTable {
    QString text;
    int rows = 0;
    bool complete = true;
};

/// The header and the selected rows, or the first rows if none is selected, as a spreadsheet reads them.
CopiedTable tableText(const QTableView& view);

} // namespace sigmill::gui
