#pragma once

#include "files/text_window.h"
#include "syntax/row_scanner.h"

namespace sigmill {

/// The rows of the rest of a file, one by one. Without a separator (0), rows are lines.
class WindowRows {
public:
    explicit WindowRows(TextWindow& text, char separator = 0)
        : text_(text), separator_(separator), newline_(newlineOf(text.first(Source::headSize))),
          nextLine_(text.line()) {}

    /// Without its line ending, and valid until the next call. Throws Error for a row that is longer than a record may
    /// be.
    std::optional<std::string_view> next() {
        while (!text_.first(1).empty()) {
            std::uint64_t lines = 0;
            const std::size_t end = RowScanner(newline_, separator_).findEnd(text_.view(), 0, lines);
            if (std::min(end, text_.view().size()) > maxRecordBytes)
                throw Error(Note(PHRASE("core", "Line %1 is longer than %2 MiB."), nextLine_, maxRecordBytes >> 20));
            if (end == std::string_view::npos && text_.grow())
                continue;
            const std::string_view row = text_.view().substr(0, end);
            text_.drop(row.size() + 1);
            line_ = nextLine_;
            nextLine_ += lines;
            return withoutReturn(row);
        }
        return std::nullopt;
    }

    /// The line on which that row began.
    std::uint64_t line() const { return line_; }

private:
    TextWindow& text_;
    char separator_;
    char newline_;
    std::uint64_t nextLine_;
    std::uint64_t line_ = 0;
};

} // namespace sigmill
