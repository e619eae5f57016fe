#pragma once

#include "benchmark/ranking.h"
#include "look/text_table.h"

#include <QLabel>

namespace sigmill::gui {

std::vector<Column> rankingColumns();
/// The first cell has the device on its first line, and its machine and the date on the second.
std::vector<Cell> rankingRow(const Rank& rank);

/// The answer in a sentence, above the devices in the order of their speed. Prices are typed into the table.
class RankingView : public QFrame {
public:
    /// The sets must outlive it.
    explicit RankingView(const std::vector<ResultSet>& sets);

    /// Call it whenever the sets have changed.
    void set(const BenchCase& which, double count);

private:
    class Model;

    const std::vector<ResultSet>& sets_;
    BenchCase which_;
    double count_ = 0;
    QLabel* answer_;
    Model* model_;
    QTableView* table_;
};

} // namespace sigmill::gui
