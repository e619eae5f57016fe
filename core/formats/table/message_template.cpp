#include "formats/table/message_template.h"

#include "base/excerpt.h"
#include "formats/format_table.h"
#include "formats/table/columns.h"
#include "syntax/csv.h"

#include <algorithm>

namespace sigmill {

std::vector<MessagePart> parseMessageTemplate(std::string_view text) {
    if (text.empty())
        return {};
    const auto refuse = [text] {
        throw UsageError(Note(
            PHRASE(
                "core",
                "--message takes text with columns in braces, as in '{timestamp}.{body}', not %1. Write {{ and }} for braces."),
            excerpt(text)));
    };
    std::vector<MessagePart> parts(1);
    for (std::string_view rest = text; !rest.empty();) {
        const bool isEscape = rest.starts_with("{{") || rest.starts_with("}}") || rest.starts_with("\\n");
        if (isEscape || (rest[0] != '{' && rest[0] != '}')) {
            parts.back().text += rest.starts_with("\\n") ? '\n' : rest[0];
            rest.remove_prefix(isEscape ? 2 : 1);
            continue;
        }
        const std::size_t end = rest.find_first_of("{}", 1);
        parts.back().column = columnName(rest.substr(1, end - 1));
        if (rest[0] == '}' || end == rest.npos || rest[end] == '{' || parts.back().column.empty())
            refuse();
        parts.emplace_back();
        rest.remove_prefix(end + 1);
    }
    if (parts.size() == 1)
        refuse();
    return parts;
}

void nameMessageColumn(ReadOptions& options) {
    const auto isMessage = [](const ColumnName& own) {
        const Column role = parseColumn(own.role).value_or(Column::Id);
        return role >= Column::Message && role <= Column::Digest && !own.name.empty();
    };
    if (options.messageTemplate.empty())
        return;
    if (std::ranges::any_of(options.columns, isMessage))
        throw UsageError(
            Note(PHRASE("core", "--message and --column both say what the message is. Choose one of them.")));
    std::vector<std::string> names;
    for (const MessagePart& part : parseMessageTemplate(options.messageTemplate))
        names.push_back(part.column);
    names.pop_back();
    options.columns.push_back(
        {std::string(name(Column::Message)), std::string(likelyMessageName(names).value_or(names.back()))});
}

} // namespace sigmill
