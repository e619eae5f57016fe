#pragma once

#include "formats/table/columns.h"
#include "formats/table/message_template.h"
#include "input/record_builder.h"

#include <functional>

namespace sigmill {

/// A row with all its cells, and not only those of the documented columns.
struct WholeRow {
    struct Cell {
        std::string_view text;
        /// A JSON object or array can be spelled in many ways, so its text need not be the one that was signed.
        bool isExact = true;
    };

    std::string_view text;
    /// As `columnName` gives them.
    std::span<const std::string> names;
    /// By its place among the names. It lasts until the next call.
    std::function<Cell(std::size_t index)> cell;
};

/// What the options want of cells that they name: `--message`, `--fields`, `--at logged` and `--explain`.
class NamedCells {
public:
    explicit NamedCells(RecordBuilder& builder);

    /// Whether there is any such option.
    bool areWanted() const { return areWanted_; }
    /// The names with a dot, which in JSON may be paths.
    std::vector<std::string> paths() const;
    bool buildsMessage() const { return !template_.empty(); }

    /// It lasts until the next call. Throws Error if the row lacks a cell.
    std::string_view message(const WholeRow& row);
    static std::optional<std::int64_t> timeOf(const WholeRow& row);
    /// For the records from `first` on, which are the row's.
    void describe(const WholeRow& row, const TableLayout& layout, std::size_t first);

private:
    void keepTimestamp(const WholeRow& row, const TableLayout& layout);

    RecordBuilder& builder_;
    std::vector<MessagePart> template_;
    bool areWanted_;
    /// Indexed as `ReadOptions::textFields`.
    std::vector<std::string> fieldColumns_;
    std::string message_;
};

} // namespace sigmill
