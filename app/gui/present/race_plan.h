// What the presenter has chosen.
#pragma once

#include "benchmark/comparison.h"
#include "output/run_facts.h"
#include "work/verification.h"

#include <QColor>

namespace sigmill::gui {

/// A rate that was measured earlier, to stand beside the live ones.
struct Recording {
    QString device;
    /// For the presenter. It may name files and hosts.
    QString title;
    /// For the room: the processor and the date.
    QString origin;
    QColor colour;
    bool gpu = false;
    double rate = 0;
    /// Over OpenSSL on its own machine.
    std::optional<double> factor;
    /// It did the work that the live devices do. Only then does it count beyond the race.
    bool sameWork = false;
    std::optional<double> hourlyPrice;
};

struct RacePlan {
    KeyType keyType = KeyType::Rsa;
    /// The user's files, in place of the test tokens.
    std::optional<Request> files;
    std::uint64_t fileBytes = 0;
    std::optional<Recording> recording;
    /// Signatures a day, for the scene on time and cost.
    double volume = 0;
    /// Of this machine.
    std::optional<double> hourlyPrice;
};

/// The quickest device of each other machine on the plan's work or, where a machine has not done that, on its first
/// workload.
std::vector<Recording> recordedResults(const std::vector<ResultSet>& sets, const RacePlan& plan);

/// None for a run that is incomplete, that had a wrong answer, or in which no device decided a record.
std::optional<Recording> recordedRun(const RunFacts& run, const RacePlan& plan);

} // namespace sigmill::gui
