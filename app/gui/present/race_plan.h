// What the presenter has chosen for the race.
#pragma once

#include "benchmark/comparison.h"
#include "output/run_facts.h"
#include "work/verification.h"

namespace sigmill::gui {

/// A rate that was measured earlier, to stand beside the live ones.
struct Recording {
    QString device;
    /// The machine and the date.
    QString origin;
    QString workload;
    double rate = 0;
    /// It did the work that the live devices do. Only then is it compared with them in words or by a factor.
    bool sameWork = false;
};

struct RacePlan {
    KeyType keyType = KeyType::Rsa;
    /// The user's files, in place of the test tokens.
    std::optional<Request> files;
    std::uint64_t fileBytes = 0;
    std::optional<Recording> recording;
};

/// The quickest device of each other machine on the plan's work or, where a machine has not done that, on its first
/// workload.
std::vector<Recording> recordedResults(const std::vector<ResultSet>& sets, const RacePlan& plan);

/// None for a run that is incomplete, that had a wrong answer, or in which no device decided a record.
std::optional<Recording> recordedRun(const RunFacts& run, const RacePlan& plan);

} // namespace sigmill::gui
