#pragma once

#include <string>
#include <vector>

namespace sigmill {

struct MessagePart {
    /// It comes before the cell.
    std::string text;
    /// As `columnName` gives it. Empty in the last part.
    std::string column;
};

/// What `--message` takes: text with `{NAME}` for a row's cell, `{{` and `}}` for braces, and `\n` for a line feed.
/// An empty text has no parts. Throws UsageError for a lone brace, and for a text that names no column.
std::vector<MessagePart> parseMessageTemplate(std::string_view text);

} // namespace sigmill
