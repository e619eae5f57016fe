// Which device to choose for a workload.
#pragma once

#include "benchmark/comparison.h"

namespace sigmill::gui {

/// A device's place. It points into the sets that it was made from.
struct Rank {
    const ResultSet* set = nullptr;
    const BenchResult* result = nullptr;
    /// 0 for a device that has no figure, or that gave a wrong answer.
    double rate = 0;
    /// Over the quickest device of this machine.
    std::optional<double> timesHere;
    std::optional<double> seconds;
    std::optional<double> price;
    std::optional<double> cost;
};

/// The devices of the shown sets by their `file` stage, the quickest first, with the time for `count` signatures.
std::vector<Rank> rankDevices(const std::vector<ResultSet>& sets, const BenchCase& which, double count);

/// The ranking in a sentence or two.
QString rankingAnswer(const std::vector<Rank>& ranks, double count);

/// "80 seconds", "3.2 hours".
QString plainDuration(double seconds);
/// With two decimals, or as many as two digits need. It has no currency.
QString moneyLabel(double amount);

} // namespace sigmill::gui
