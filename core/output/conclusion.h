// A run's answer in one sentence.
#pragma once

#include "base/display.h"
#include "output/summary.h"

#include <functional>

namespace sigmill {

/// How a front end writes numbers and translates.
struct Wording {
    std::function<std::string(std::uint64_t)> number = groupedDigits;
    std::function<std::string(const Note&)> phrase = &Note::english;
};

/// Whether the whole input was checked, by devices that can be believed, and every record is valid.
bool allIsWell(const Summary& summary);

/// "All 2,950 signatures are valid." It says "all" only of an input that was read to its end.
std::string conclusion(const Summary& summary, const Wording& wording = {});

} // namespace sigmill
