#pragma once

#include "base/excerpt.h"
#include "syntax/refusal.h"

namespace sigmill {

/// Refuses a key of an algorithm or curve that Sigmill lacks. The note's only value is that name.
[[noreturn]] inline void throwOtherKey(std::string_view kind) {
    throw Refusal(Reason::NotRsa, Note(PHRASE("core", "Sigmill does not verify with %1 keys."), excerpt(kind)));
}

} // namespace sigmill
