// Scripts that sign and change zones.
#pragma once

#include <initializer_list>

namespace sigmill::test {

struct ZoneCase {
    const char* name;
    /// Prints the input.
    const char* script;
    const char* keys;
    const char* tally;
};

/// Makes the files that the cases read.
extern const char* const zoneSamples;
extern const std::initializer_list<ZoneCase> zoneCases;

} // namespace sigmill::test
