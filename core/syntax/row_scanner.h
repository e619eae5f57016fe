#pragma once

#include <cstdint>
#include <string_view>

namespace sigmill {

/// What ends the lines of a text: a line feed, or a lone carriage return if the first line ends so.
char newlineOf(std::string_view text);

/// Without the carriage returns at its end.
inline std::string_view withoutReturn(std::string_view row) {
    while (row.ends_with('\r'))
        row.remove_suffix(1);
    return row;
}

/// Finds where rows end in a text that may come in pieces.
class RowScanner {
public:
    /// With a separator, a line ending inside a quoted cell is part of its row. Without one (0), rows are lines.
    RowScanner(char newline, char separator) : newline_(newline), separator_(separator) {}

    /// The place of the line ending that closes the current row, or npos if the row goes on past `text`.
    /// Adds the line endings that it passes, that one included, to `lines`.
    std::size_t findEnd(std::string_view text, std::size_t from, std::uint64_t& lines);

    bool inQuotes() const { return state_ == State::Quoted; }

private:
    enum class State : std::uint8_t { CellStart, Plain, Quoted, AfterQuote };

    void follow(std::string_view piece);

    char newline_;
    char separator_;
    State state_ = State::CellStart;
};

} // namespace sigmill
