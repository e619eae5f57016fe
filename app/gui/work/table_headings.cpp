#include "work/table_headings.h"

#include "base/excerpt.h"
#include "formats/table/csv_start.h"
#include "syntax/json.h"

namespace sigmill::gui {
namespace {

constexpr std::size_t mostHeadings = 300;

void addMembers(const JsonValue& object, const std::string& prefix, TableHeadings& table) {
    std::vector<JsonMember> members;
    object.members(members);
    for (const auto& [name, value] : members) {
        if (value.type() == JsonValue::Type::Object) {
            addMembers(value, prefix + columnName(name) + '.', table);
        } else if (table.names.size() < mostHeadings) {
            table.names.push_back(prefix + columnName(name));
            table.examples.push_back(excerpt(value.string().value_or(value.json())));
        }
    }
}

/// The first record ends at the first closing brace up to which it parses.
void addFirstObject(std::string_view text, TableHeadings& table) {
    JsonParser parser;
    std::size_t tries = 0;
    for (std::size_t end = text.find('}'); end != std::string_view::npos && ++tries < mostHeadings;
         end = text.find('}', end + 1))
        if (const auto object = parser.parseLoosely(text.substr(0, end + 1)))
            return addMembers(*object, {}, table);
}

void addCsvHeader(const Sample& sample, TableHeadings& table) {
    const auto known = findCsvStart(sample);
    const auto header = known ? known->header : findCsvHeader(sample.head, [](const std::vector<std::string>& names) {
        return names.size() > 1 && !names[1].empty();
    });
    if (!header || header->names.size() > mostHeadings || sample.head.find('\0') != std::string_view::npos)
        return;
    CsvCells cells;
    const auto row = CsvRows(sample.head.substr(header->end), header->separator).next();
    if (!row || !cells.split(*row, header->separator) || (!known && cells.size() != header->names.size()))
        return;
    table.names = header->names;
    for (std::size_t index = 0; index < table.names.size(); ++index)
        table.examples.push_back(excerpt(cells[index]));
}

} // namespace

std::optional<TableHeadings> headingsOf(const std::filesystem::path& path, const std::stop_token& stop) try {
    sigmill::Source source(path);
    const std::string_view head = source.head(stop);
    TableHeadings table{path};
    if (const std::size_t start = head.find_first_not_of("[ \t\r\n"); start < head.size() && head[start] == '{')
        addFirstObject(head.substr(start), table);
    else
        addCsvHeader({path, head}, table);
    table.understood = TableLayout(table.names).kind != TableLayout::Kind::Incomplete;
    return table.names.empty() ? std::nullopt : std::optional(table);
} catch (const Error&) {
    return std::nullopt;
}

} // namespace sigmill::gui
