#include "work/record_query.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

class TextSearch {
public:
    TextSearch(const RecordList& list, const QString& wanted)
        : list_(list), wanted_(wanted), known_(wanted.isEmpty() ? 0 : list.textCount()) {}

    bool finds(const ListedRecord& record) {
        return wanted_.isEmpty() || isIn(record.key) || isIn(record.source) || isIn(record.issuer) || isIn(record.id) ||
               isIn(record.subject);
    }

private:
    bool isIn(std::string_view text) const {
        return QString::fromUtf8(text.data(), std::ssize(text)).contains(wanted_, Qt::CaseInsensitive);
    }
    bool isIn(TextId text) {
        std::optional<bool>& known = known_[text];
        if (!known)
            known = isIn(list_.text(text));
        return *known;
    }

    const RecordList& list_;
    const QString& wanted_;
    std::vector<std::optional<bool>> known_;
};

/// Numbers come first, in the order of their size.
struct SortKey {
    std::uint64_t number = 0;
    std::string_view text;
    std::uint32_t row = 0;

    static SortKey of(std::string_view text) {
        const bool isNumber = std::ranges::all_of(text, [](char digit) { return digit >= '0' && digit <= '9'; });
        return {isNumber ? text.size() : UINT64_MAX, text};
    }
};

SortKey sortKeyOf(const RecordList& list, const ListedRecord& record, RecordColumn column) {
    switch (column) {
    case RecordColumn::Verdict:
        return {static_cast<std::uint64_t>(verdictOf(record.reason)), name(record.reason)};
    case RecordColumn::Line:
        return {record.line};
    default:
        return SortKey::of(textOf(list, record, column));
    }
}

/// The bits of the columns in which the record says something.
unsigned tellingColumns(const ListedRecord& record, const ListedRecord& first) {
    const auto bit = [](RecordColumn column, bool tells) { return tells ? 1U << static_cast<unsigned>(column) : 0; };
    return bit(RecordColumn::Verdict, true) | bit(RecordColumn::Id, !record.id.empty()) |
           bit(RecordColumn::Subject, !record.subject.empty()) | bit(RecordColumn::Issuer, record.issuer != 0) |
           bit(RecordColumn::Key, record.key != 0) | bit(RecordColumn::Line, record.line > 1) |
           bit(RecordColumn::File, record.source != first.source);
}

void sortRows(std::vector<std::uint32_t>& rows, const RecordList& list, RecordColumn column, bool descending,
              const std::stop_token& stop) {
    std::vector<SortKey> keys;
    keys.reserve(rows.size());
    for (const std::uint32_t row : rows)
        keys.emplace_back(sortKeyOf(list, list[row], column)).row = row;
    std::ranges::stable_sort(keys, [&](const SortKey& left, const SortKey& right) {
        throwIfStopped(stop);
        const SortKey& first = descending ? right : left;
        const SortKey& second = descending ? left : right;
        return first.number != second.number ? first.number < second.number : first.text < second.text;
    });
    std::ranges::transform(keys, rows.begin(), &SortKey::row);
}

std::vector<FacetCount> commonest(const std::vector<std::uint32_t>& tally) {
    std::vector<FacetCount> counts;
    for (std::uint32_t value = 0; value < tally.size(); ++value)
        if (tally[value] > 0)
            counts.push_back({value, tally[value]});
    std::ranges::stable_sort(counts, std::greater(), &FacetCount::records);
    counts.resize(std::min(counts.size(), QueryResult::maxValues));
    counts.shrink_to_fit();
    return counts;
}

} // namespace

std::uint32_t valueOf(const ListedRecord& record, Facet facet) {
    return facet == Facet::Reason ? static_cast<std::uint32_t>(record.reason)
           : facet == Facet::Key  ? record.key
           : facet == Facet::File ? record.source
                                  : record.algorithm;
}

std::string_view textOf(const RecordList& list, const ListedRecord& record, RecordColumn column) {
    return column == RecordColumn::Id        ? record.id
           : column == RecordColumn::Subject ? record.subject
           : column == RecordColumn::Issuer  ? list.text(record.issuer)
           : column == RecordColumn::Key     ? list.text(record.key)
                                             : list.text(record.source);
}

QueryResult runQuery(const RecordList& list, const RecordQuery& query, const std::stop_token& stop) {
    // The size comes first, so that these records' texts are all counted.
    const auto size = static_cast<std::uint32_t>(list.size());
    TextSearch search(list, query.search);
    std::array<std::vector<std::uint32_t>, everyFacet.size()> tallies;
    for (const Facet facet : everyFacet)
        tallies[static_cast<std::size_t>(facet)].resize(facet == Facet::Reason ? reasonCount : list.textCount());

    QueryResult result;
    unsigned telling = 0;
    for (std::uint32_t index = 0; index < size; ++index) {
        throwIfStopped(stop);
        const ListedRecord& record = list[index];
        telling |= tellingColumns(record, list[0]);
        if (!query.verdicts[static_cast<std::size_t>(verdictOf(record.reason))] || !search.finds(record))
            continue;
        std::array<std::uint32_t, everyFacet.size()> values{};
        unsigned refusing = 0;
        for (std::size_t facet = 0; facet < values.size(); ++facet) {
            values[facet] = valueOf(record, everyFacet[facet]);
            refusing |= query.chosen[facet].value_or(values[facet]) == values[facet] ? 0 : 1U << facet;
        }
        for (std::size_t facet = 0; facet < values.size(); ++facet)
            tallies[facet][values[facet]] += (refusing & ~(1U << facet)) == 0 ? 1 : 0;
        if (refusing == 0)
            result.rows.push_back(index);
    }
    result.idle = size > 0 ? ~telling : 0;
    std::ranges::transform(tallies, result.counts.begin(), commonest);
    if (query.sortedBy)
        sortRows(result.rows, list, *query.sortedBy, query.descending, stop);
    return result;
}

} // namespace sigmill::gui
