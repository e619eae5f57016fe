// Which checks a device gets.
#pragma once

#include "engines/engine.h"
#include "probe/check/experiment.h"

namespace sigmill {

struct PlannedCheck {
    std::string name;
    Note title;
    /// Why it does not apply to the device; empty if it does.
    Note skipped;
    /// The kernel variants that its failure rules out.
    std::vector<std::string> variants;
    /// Only in the process that made the plan.
    std::function<std::vector<Trial>()> trials;
};

inline auto membersOf(PlannedCheck& check) {
    return std::tie(check.name, check.title, check.skipped, check.variants);
}

/// The same for the same driver and seed, so that every child process arrives at it.
std::vector<PlannedCheck> planChecks(Driver& driver, std::uint64_t seed);

/// The name and title of a variant's known answers, which CPU engines have too.
PlannedCheck knownAnswerCheck(std::string_view variant, Shape shape);

Note allRightNote(std::size_t cases);

} // namespace sigmill
