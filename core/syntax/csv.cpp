#include "syntax/csv.h"

#include "syntax/row_scanner.h"

#include <algorithm>

namespace sigmill {

bool CsvCells::split(std::string_view row, char separator) {
    cells_.clear();
    unescaped_.clear();
    hasQuotes_ = false;
    // Cells point into it, so it must not move while the row is split.
    unescaped_.reserve(row.size());
    for (;;) {
        if (cells_.size() == maxCells)
            return false;
        if (row.starts_with('"')) {
            if (!takeQuoted(row) || (!row.empty() && row.front() != separator))
                return false;
        } else {
            cells_.push_back(row.substr(0, row.find(separator)));
            row.remove_prefix(cells_.back().size());
        }
        if (row.empty())
            return true;
        row.remove_prefix(1);
    }
}

bool CsvCells::takeQuoted(std::string_view& rest) {
    hasQuotes_ = true;
    const std::size_t start = unescaped_.size();
    for (rest.remove_prefix(1);; rest.remove_prefix(1)) {
        const std::size_t quote = rest.find('"');
        if (quote == std::string_view::npos)
            return false;
        const std::string_view piece = rest.substr(0, quote);
        rest.remove_prefix(quote + 1);
        if (rest.starts_with('"')) {
            unescaped_.append(piece).push_back('"');
        } else {
            const bool escaped = unescaped_.size() > start;
            cells_.push_back(escaped ? std::string_view(unescaped_.append(piece)).substr(start) : piece);
            return true;
        }
    }
}

bool CsvCells::blank(std::size_t from) const {
    for (; from < cells_.size(); ++from)
        if (!trimmed(cells_[from]).empty())
            return false;
    return true;
}

CsvRows::CsvRows(std::string_view text, char separator, std::uint64_t firstLine)
    : rest_(text), separator_(separator), newline_(newlineOf(text)), restLine_(firstLine) {}

std::optional<std::string_view> CsvRows::next() {
    while (!rest_.empty()) {
        line_ = restLine_;
        const std::string_view row = rest_.substr(0, RowScanner(newline_, separator_).findEnd(rest_, 0, restLine_));
        rest_.remove_prefix(std::min(row.size() + 1, rest_.size()));
        if (!withoutReturn(row).empty())
            return withoutReturn(row);
    }
    return std::nullopt;
}

bool CsvHeader::isRepeatedBy(const CsvCells& cells) const {
    for (std::size_t index = 0; index < names.size(); ++index) {
        std::string_view heading = lineContent(cells[index]);
        if (heading.size() >= 2 && heading.front() == '"' && heading.back() == '"')
            heading = heading.substr(1, heading.size() - 2);
        if (heading.size() != names[index].size() || columnName(heading) != names[index])
            return false;
    }
    return cells.blank(names.size());
}

std::optional<CsvHeader> findCsvHeader(std::string_view text,
                                       const std::function<bool(const std::vector<std::string>& names)>& accepts) {
    constexpr int maxTitleRows = 100;
    constexpr std::size_t longestName = 200;
    std::optional<CsvHeader> first;
    CsvCells cells;
    std::vector<std::string> names;
    for (const char separator : {',', ';', '\t', '|'}) {
        if (separator != ',' && text.find(separator) == std::string_view::npos)
            continue;
        CsvRows rows(text, separator);
        for (int count = 0; count < maxTitleRows; ++count) {
            const auto row = rows.next();
            const std::size_t end = text.size() - rows.rest().size();
            if (!row || (first && end > first->end))
                break;
            if (!cells.split(*row, separator))
                continue;
            names.clear();
            for (std::size_t cell = 0; cell < cells.size(); ++cell)
                names.push_back(columnName(trimmed(cells[cell]).substr(0, longestName)));
            if ((!first || end < first->end || names.size() > first->names.size()) && accepts(names))
                first = CsvHeader{separator, names, end, cells[1].starts_with(' '), newlineOf(text)};
        }
    }
    return first;
}

std::string columnName(std::string_view heading) {
    std::string name(trimmed(heading));
    for (char& letter : name) {
        if (letter == ' ' || letter == '-')
            letter = '_';
        else if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    return name;
}

} // namespace sigmill
