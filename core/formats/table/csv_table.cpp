// Tables of comma-, semicolon-, tab- or bar-separated values.
#include "formats/format_table.h"
#include "formats/table/table_parser.h"
#include "input/row_reader.h"
#include "syntax/csv.h"
#include "syntax/json.h"
#include "syntax/row_scanner.h"

#include <algorithm>

namespace sigmill {
namespace {

struct CsvTable {
    std::filesystem::path path;
    CsvHeader header;
    TableLayout layout;
};

/// The line under the header of psql's and sqlite3's aligned output.
bool isRuler(std::string_view row) {
    return (row.starts_with("--") || row.starts_with("|-")) && row.find_first_not_of("-+| ") == std::string_view::npos;
}

/// psql ends a result with "(3 rows)".
bool isRowCount(std::string_view row) {
    return row.starts_with('(') && (row.ends_with(" rows)") || row == "(1 row)") &&
           row.find_first_not_of("0123456789", 1) == row.find(' ');
}

class CsvTableRows : public RowParser {
public:
    CsvTableRows(RecordBuilder& builder, const CsvTable& table, Findings& findings)
        : table_(table), findings_(findings), parser_(builder, table.path) {}
    ~CsvTableRows() override {
        if (notUtf8_ > 0)
            findings_.tally(
                PHRASE(
                    "core",
                    "%1 has messages that are not UTF-8 (%2 in all). They were checked byte for byte. If it was saved in another encoding, save it as UTF-8."),
                table_.path.string(), notUtf8_);
    }

    void parse(const TextRow& text) override {
        row_.line = text.line;
        if (!cells_.split(text.text, table_.header.separator))
            return parseBroken(text);
        if (cells_.blank() || isRuler(text.text) || isRowCount(text.text) || table_.header.isRepeatedBy(cells_))
            return;
        const auto& columns = table_.layout.columns;
        for (std::size_t index = 0; index < columns.size(); ++index)
            if (const auto column = columns[index])
                row_[*column] = column == Column::Message ? cells_[index] : cellValue(cells_[index]);
        if (!fitsHeader(text))
            return parser_.reject({text.line},
                                  Note(PHRASE("core", "The number of cells is %1 in this row and %2 in the header."),
                                       cells_.size(), columns.size()));
        notUtf8_ += isUtf8(row_[Column::Message]) ? 0 : 1;
        parser_.add(table_.layout, row_);
    }

private:
    void parseBroken(const TextRow& text) {
        if (swallowsRows(text.text, table_.header)) {
            CsvRows lines(text.text, 0, text.line);
            while (const auto line = lines.next())
                parse({*line, lines.line(), text.unterminated && lines.rest().empty()});
        } else if (const auto breaks =
                       static_cast<std::uint64_t>(std::ranges::count(trimmed(text.text), newlineOf(text.text)))) {
            parser_.reject({text.line},
                           Note(PHRASE("core", "A stray or missing quote joins lines %1 to %2 into one row."),
                                text.line, text.line + breaks));
        } else {
            parser_.reject({text.line},
                           Note(PHRASE("core", "The row has a stray or missing quote, or more than %1 cells."),
                                CsvCells::maxCells - 1));
        }
    }

    /// Spreadsheets add and drop empty cells at a row's end. A short last row shows that the file was cut.
    bool fitsHeader(const TextRow& text) const {
        const auto& columns = table_.layout.columns;
        for (std::size_t index = columns.size(); index < cells_.size(); ++index)
            if (!trimmed(cells_[index]).empty())
                return false;
        for (std::size_t index = cells_.size(); index < columns.size(); ++index)
            if (const auto column = columns[index];
                (column && isEssential(*column)) || (text.unterminated && !table_.header.names[index].empty()))
                return false;
        return true;
    }

    const CsvTable& table_;
    Findings& findings_;
    TableParser parser_;
    CsvCells cells_;
    TableRow row_;
    std::uint64_t notUtf8_ = 0;
};

std::optional<CsvHeader> findTableHeader(std::string_view head) {
    return findCsvHeader(head, [](const std::vector<std::string>& names) {
        return !names.front().starts_with('{') && TableLayout(names).kind != TableLayout::Kind::Incomplete;
    });
}

RowPlan planTable(const Sample& sample, Findings& findings) {
    auto header = findTableHeader(sample.head);
    if (!header) {
        const Note missing = missingColumns(sample);
        throw Error(missing.empty()
                        ? Note(PHRASE("core", "%1 has no header row that names a signature and a message column."),
                               sample.path.string())
                        : missing);
    }
    const auto table = std::make_shared<const CsvTable>(CsvTable{sample.path, *header, TableLayout(header->names)});
    const bool isAligned = isRuler(CsvRows(sample.head.substr(header->end), 0).next().value_or(""));
    if (table->layout.kind == TableLayout::Kind::Signatures && table->layout.message == Column::Message) {
        if (isAligned)
            throw Error(Note(PHRASE("core", "%1 pads its messages with spaces to align the columns. Export it as CSV."),
                             sample.path.string()));
        if (header->isSpaced)
            findings.remark(Note(
                PHRASE(
                    "core",
                    "%1 has spaces after its separators. They count as part of a message, so remove them unless they were signed."),
                sample.path.string()));
    }
    const CsvRows rows = tableRows(sample.head, *header);
    return {.separator = header->separator,
            .start = sample.head.size() - rows.rest().size(),
            .firstLine = rows.restLine(),
            .swallowsRows = [table](std::string_view row) { return swallowsRows(row, table->header); },
            .makeParser =
                [table, &findings](RecordBuilder& builder) {
                    return std::make_unique<CsvTableRows>(builder, *table, findings);
                }};
}

std::unique_ptr<Reader> openTable(std::vector<Source> files, ReadContext& context) {
    return openRows(std::move(files.front()),
                    [&context](const Sample& sample) { return planTable(sample, context.findings); });
}

template <bool withTabs>
bool hasTableHeader(const Sample& sample) {
    const auto header = findTableHeader(sample.head);
    return header && (header->separator == '\t') == withTabs;
}

} // namespace

const Format csvFormat{.name = "csv", .recognises = hasTableHeader<false>, .open = openTable};
const Format tsvFormat{.name = "tsv", .recognises = hasTableHeader<true>, .open = openTable};

bool hasEssentialColumn(std::string_view head) {
    const auto tells = [](const std::string& name) { return isEssential(parseColumn(name).value_or(Column::Id)); };
    return findCsvHeader(head, [&](const auto& names) { return std::ranges::any_of(names, tells); }).has_value();
}

Note missingColumns(const Sample& sample) {
    auto header = findCsvHeader(sample.head, [](const std::vector<std::string>& names) {
        return std::ranges::any_of(names, [](const std::string& name) { return parseColumn(name).has_value(); });
    });
    if (const std::string type = contentExtension(sample.path); !header && (type == ".csv" || type == ".tsv"))
        header = findCsvHeader(sample.head, [](const std::vector<std::string>& names) { return names.size() > 1; });
    if (!header)
        return {};
    const TableLayout layout(header->names);
    return Note(PHRASE("core", "%1 lacks a column. It needs one of: %2. It has: %3."), sample.path.string(),
                layout.missing, layout.found);
}

} // namespace sigmill
