// The tags that tell `merge` what to do with a remark.
#pragma once

#include "base/note.h"

namespace sigmill {

/// Its values are a file and a count, or a count and a number of records. The shares of a run add those up.
inline constexpr NoteTag tallyTag{64};
/// It holds for a share, and not for the merged run.
inline constexpr NoteTag shareOnlyTag{128};

} // namespace sigmill
