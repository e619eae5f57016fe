// Filtering, counting and sorting a run's listed records.
#pragma once

#include "output/record_list.h"

#include <QString>

#include <bitset>
#include <stop_token>

namespace sigmill::gui {

/// What records are counted and filtered by. A value is a Reason's number, or else a TextId.
enum class Facet : std::uint8_t { Reason, Key, Algorithm, File };
inline constexpr std::array everyFacet{Facet::Reason, Facet::Key, Facet::Algorithm, Facet::File};

std::uint32_t valueOf(const ListedRecord& record, Facet facet);

/// The table's columns, in their order.
enum class RecordColumn : std::uint8_t { Verdict, Id, Subject, Issuer, Key, Line, File };
inline constexpr std::size_t recordColumnCount = 7;

/// For a column other than the verdict and the line.
std::string_view textOf(const RecordList& list, const ListedRecord& record, RecordColumn column);

/// Indexed by Verdict.
using VerdictSet = std::bitset<verdictCount>;
inline constexpr VerdictSet anyVerdict = 0b1111;
inline constexpr VerdictSet anyFailure = 0b1110;

struct RecordQuery {
    VerdictSet verdicts = anyVerdict;
    /// Indexed by Facet.
    std::array<std::optional<std::uint32_t>, everyFacet.size()> chosen;
    /// Part of the id, the subject, the issuer, the key or the file, in any letter case.
    QString search;
    /// Without it, and among equals, the records stay in input order.
    std::optional<RecordColumn> sortedBy;
    bool descending = false;
};

struct FacetCount {
    std::uint32_t value = 0;
    std::uint32_t records = 0;
};

struct QueryResult {
    static constexpr std::size_t maxValues = 100;

    /// Indices into the list.
    std::vector<std::uint32_t> rows;
    /// For each facet, its commonest values among the records that pass all but that facet's own filter.
    std::array<std::vector<FacetCount>, everyFacet.size()> counts;
    /// By RecordColumn: those that say nothing in the whole list, as the file does if there is only one.
    std::bitset<recordColumnCount> idle;
};

/// Throws Stopped.
QueryResult runQuery(const RecordList& list, const RecordQuery& query, const std::stop_token& stop = {});

} // namespace sigmill::gui
