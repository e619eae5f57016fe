#pragma once

#include "benchmark/recommendation.h"

#include <QLabel>

namespace sigmill::gui {

/// The recommendation, above the machines in the order of their speed. Prices are typed into the table.
class RankingView : public QFrame {
public:
    /// The sets must outlive it.
    explicit RankingView(const std::vector<ResultSet>& sets);

    /// Call it whenever the sets have changed.
    void set(const BenchCase& which, const Need& need);

private:
    class Model;

    const std::vector<ResultSet>& sets_;
    BenchCase which_;
    Need need_;
    QLabel* answer_;
    QLabel* reasons_;
    Model* model_;
    QTableView* table_;
};

} // namespace sigmill::gui
