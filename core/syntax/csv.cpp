#include "syntax/csv.h"

#include "syntax/row_scanner.h"

#include <algorithm>

namespace sigmill {

[[gnu::flatten]] bool CsvCells::split(std::string_view row, char separator) {
    cells_.clear();
    unescapedSize_ = 0;
    hasQuotes_ = false;
    Marks::Places places;
    Marks marks(row, separator, '"', places);
    for (std::size_t start = 0, end = 0; start <= row.size(); start = end + 1) {
        if (cells_.size() == maxCells)
            return false;
        end = marks.next();
        if (end == start && end < row.size() && row[end] == '"') {
            end = takeQuoted(row, start + 1, marks);
            if (end > row.size() || (end < row.size() && row[end] != separator))
                return false;
            continue;
        }
        while (end < row.size() && row[end] == '"')
            end = marks.next();
        cells_.emplace_back(row.data() + start, end - start);
    }
    isAscii_ = marks.isPlain();
    return true;
}

/// Returns the place after the closing quote, whose mark it has taken if there is one. Past the row if it is not
/// closed.
std::size_t CsvCells::takeQuoted(std::string_view row, std::size_t start, Marks& marks) {
    hasQuotes_ = true;
    // Cells point into it, so it must not move while the row is split.
    unescaped_.resize(std::max(unescaped_.size(), row.size()));
    char* const first = &unescaped_[unescapedSize_];
    char* last = first;
    for (std::size_t quote = marks.next(); quote < row.size(); quote = marks.next()) {
        if (row[quote] != '"')
            continue;
        const bool isDoubled = quote + 1 < row.size() && row[quote + 1] == '"';
        const std::string_view piece(row.data() + start, quote - start + (isDoubled ? 1 : 0));
        const bool isEscaped = isDoubled || last > first;
        if (isEscaped)
            last += piece.copy(last, piece.size());
        marks.next();
        start = quote + 2;
        if (!isDoubled) {
            cells_.push_back(isEscaped ? std::string_view(first, last) : piece);
            unescapedSize_ += static_cast<std::size_t>(last - first);
            return quote + 1;
        }
    }
    return row.size() + 1;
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
