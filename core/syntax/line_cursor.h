#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

namespace sigmill {

/// With spaces for the no-break spaces that text gets from a web page or a mail.
inline std::string withPlainSpaces(std::string_view text) {
    constexpr std::string_view noBreak = "\xc2\xa0";
    std::string plain;
    for (std::size_t at = 0; (at = text.find(noBreak)) != std::string_view::npos;
         text.remove_prefix(at + noBreak.size()))
        plain.append(text, 0, at) += ' ';
    return plain += text;
}

/// Takes the lines of a text that is in memory. They end in CR only if the text has no LF.
class LineCursor {
public:
    explicit LineCursor(std::string_view text, std::uint64_t firstLine = 1)
        : rest_(text), line_(firstLine - 1), newline_(text.find('\n') != std::string_view::npos ? '\n' : '\r') {}

    bool atEnd() const { return rest_.empty(); }
    std::string_view rest() const { return rest_; }
    /// The number of the line that was taken last.
    std::uint64_t line() const { return line_; }

    /// Without its ending. Empty at the end.
    std::string_view take() {
        std::string_view text = rest_.substr(0, rest_.find(newline_));
        rest_.remove_prefix(std::min(text.size() + 1, rest_.size()));
        ++line_;
        text.remove_suffix(text.ends_with('\r') ? 1 : 0);
        return text;
    }

private:
    std::string_view rest_;
    std::uint64_t line_;
    char newline_;
};

} // namespace sigmill
