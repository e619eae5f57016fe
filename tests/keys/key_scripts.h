// Scripts that each print a key file.
#pragma once

#include "crypto/verdict.h"

#include <initializer_list>
#include <utility>

namespace sigmill::test {

struct UnusableKey {
    const char* name;
    const char* script;
    Reason reason;
    const char* says;
};

/// Each after its name.
extern const std::initializer_list<std::pair<const char*, const char*>> spellingsOfOneKey;
extern const std::initializer_list<UnusableKey> unusableKeys;
/// Each after words of its refusal.
extern const std::initializer_list<std::pair<const char*, const char*>> refusedKeyFiles;

} // namespace sigmill::test
