#include "syntax/row_scanner.h"

#include "base/marks.h"

#include <algorithm>

namespace sigmill {

char newlineOf(std::string_view text) {
    const std::size_t feed = text.find('\n');
    const std::size_t first = std::min(feed, text.substr(0, feed).find('\r'));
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
    // Most rows have no quote at all, which memchr is quickest to tell.
    const std::size_t first = piece.find('"');
    if (first == std::string_view::npos) [[likely]] {
        if (state_ != State::Quoted && !piece.empty())
            state_ = piece.back() == separator_ ? State::CellStart : State::Plain;
        return;
    }
    Marks::Places places;
    Marks quotes(piece.substr(first), '"', '"', places);
    State state = state_;
    for (std::size_t at = 0, quote = 0; at < piece.size(); at = quote + 1) {
        quote = first + quotes.next();
        if (state != State::Quoted && quote > at)
            state = piece[quote - 1] == separator_ ? State::CellStart : State::Plain;
        if (quote < piece.size() && state != State::Plain)
            state = state == State::Quoted ? State::AfterQuote : State::Quoted;
    }
    state_ = state;
}

} // namespace sigmill
