#include "work/table_headings.h"

#include "base/excerpt.h"
#include "formats/table/csv_start.h"
#include "syntax/cell_bytes.h"
#include "syntax/json.h"
#include "syntax/token_search.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

constexpr std::size_t mostHeadings = 300;

void addMembers(const JsonValue& object, const std::string& prefix, TableHeadings& table) {
    for (const auto& [name, value] : object.members()) {
        if (value.type() == JsonValue::Type::Object) {
            addMembers(value, prefix + columnName(name) + '.', table);
        } else if (table.names.size() < mostHeadings) {
            table.names.push_back(prefix + columnName(name));
            table.examples.emplace_back(value.string().value_or(value.json()));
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
        table.examples.emplace_back(cells[index]);
}

bool mentions(std::string_view heading, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return heading.find(word) != heading.npos; });
}

/// Above 0 if it may be one. A message in base64 decodes too, but seldom to just a signature's size.
std::size_t signatureScore(std::string_view heading, std::string_view cell) {
    Bytes bytes;
    if (cell.empty() || cell.find(' ') != cell.npos || !decodeCell(cell, CellEncoding::HexOrBase64, false, bytes))
        return 0;
    const bool isLong = bytes.size() >= 64;
    const bool isExact = isLong && (bytes.size() % 32 == 0 || (bytes[0] == 0x30 && bytes[1] + 2U == bytes.size()));
    const bool isNamed = heading.ends_with("sig") || mentions(heading, {"signat", "sig_"});
    return (isLong ? 1U : 0) + (isExact ? 2U : 0) + (isNamed ? 4U : 0);
}

/// The longest cell, unless a heading says otherwise.
std::size_t messageScore(std::string_view heading, std::string_view cell) {
    if (heading.ends_with("id") || mentions(heading, {"key"}))
        return 0;
    const bool isNamed = mentions(heading, {"message", "body", "payload", "msg", "data", "content", "text"});
    return cell.size() + (isNamed ? sigmill::Source::headSize : 0);
}

/// From the whole cells. No heading gets two roles.
void guessRoles(TableHeadings& table) {
    const auto best = [&](const auto& score) {
        std::string found;
        for (std::size_t index = 0, most = 0; index < table.names.size(); ++index)
            if (const std::size_t points = score(table.names[index], table.examples[index]);
                points > most && table.names[index] != table.likelySignature) {
                most = points;
                found = table.names[index];
            }
        return found;
    };
    table.likelySignature = best(signatureScore);
    if (table.likelySignature.empty())
        table.likelyToken = best([](std::string_view, std::string_view cell) { return holdsToken(cell) ? 1U : 0; });
    else
        table.likelyMessage = best(messageScore);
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
    guessRoles(table);
    for (std::string& cell : table.examples)
        cell = excerpt(cell, 24);
    table.understood = TableLayout(table.names).kind != TableLayout::Kind::Incomplete;
    return table.names.empty() ? std::nullopt : std::optional(table);
} catch (const Error&) {
    return std::nullopt;
}

} // namespace sigmill::gui
