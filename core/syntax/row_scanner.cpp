#include "syntax/row_scanner.h"

namespace sigmill {

char newlineOf(std::string_view text) {
    const std::size_t first = text.find_first_of("\r\n");
    const std::size_t after = text.find_first_not_of('\r', first);
    return after != std::string_view::npos && text[after] != '\n' ? '\r' : '\n';
}

std::size_t RowScanner::findEnd(std::string_view text, std::size_t from, std::uint64_t& lines) {
    for (;;) {
        const std::size_t end = text.find(newline_, from);
        if (separator_ != 0)
            follow(text.substr(from, end - from));
        if (end == std::string_view::npos)
            return end;
        ++lines;
        if (state_ != State::Quoted) {
            state_ = State::CellStart;
            return end;
        }
        from = end + 1;
    }
}

void RowScanner::follow(std::string_view piece) {
    while (!piece.empty()) {
        const std::size_t quote = piece.find('"');
        const std::string_view before = piece.substr(0, quote);
        if (state_ != State::Quoted && !before.empty())
            state_ = before.back() == separator_ ? State::CellStart : State::Plain;
        if (quote == std::string_view::npos)
            return;
        if (state_ != State::Plain)
            state_ = state_ == State::Quoted ? State::AfterQuote : State::Quoted;
        piece.remove_prefix(quote + 1);
    }
}

} // namespace sigmill
