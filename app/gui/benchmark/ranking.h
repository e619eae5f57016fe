// The machines in the order of their speed on one workload.
#pragma once

#include "bench/advice.h"
#include "bench/estimate.h"
#include "benchmark/comparison.h"

namespace sigmill::gui {

/// A device's place.
struct Rank {
    /// Points into the sets that it was made from.
    const ResultSet* set = nullptr;
    BenchResult result;
    bool estimated = false;
    Pace pace = Pace::Unknown;
    /// What a buyer calls it: the machine's name, with the device where that is not its best.
    QString name;
    /// It is a GPU or its machine's quickest CPU engine, and has a figure. Only these take a price.
    bool onOffer = false;
    /// Its rate is 0 for a device that has no figure, or that gave a wrong answer.
    Offer offer;
};

/// The devices of the shown sets by their `file` stage, the quickest first. Other machines' slower CPU engines are left
/// out. A machine that has not run the user's files is estimated for them.
std::vector<Rank> rankDevices(const std::vector<ResultSet>& sets, const BenchCase& which);

/// A result that says what the user's files of this case hold, or null.
const BenchResult* profileOf(const std::vector<ResultSet>& sets, const BenchCase& which);

/// "80 seconds", "3.2 hours".
QString plainDuration(double seconds);
/// In the user's currency. Large amounts have no decimals, and small ones four if they need them.
QString moneyLabel(double amount);

} // namespace sigmill::gui
