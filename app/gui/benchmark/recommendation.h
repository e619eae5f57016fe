// A ranking in words and as a table, for the page and for its export.
#pragma once

#include "benchmark/ranking.h"
#include "look/text_table.h"

namespace sigmill::gui {

struct Recommendation {
    QString headline;
    /// Further sentences.
    QString detail;
};

/// Which machines are enough, which is the cheapest, from what volume a GPU pays, and what sets the pace.
/// `profile` is that of the user's files, or null.
Recommendation recommend(const std::vector<Rank>& ranks, const Need& need, const BenchResult* profile);

enum RankingColumn : std::uint8_t { RankMachine, RankRate, RankPace, RankTime, RankHourly, RankPurchase, RankCost };
std::vector<Column> rankingColumns();
/// The first cell has the name on its first line, and the device, its host and the date on the second.
std::vector<Cell> rankingRow(const Rank& rank, const Need& need);

} // namespace sigmill::gui
