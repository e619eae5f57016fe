#pragma once

#include "base/note.h"

namespace sigmill {

/// Stands between the patterns of a note and of its cause. Each is translated on its own.
inline constexpr char causeMark = '\x1e';

/// `note`, and then `cause`. Unlike a cause that is put in as a value, this one can still be translated.
Note withCause(Note note, const Note& cause);
/// The same, with what `failure` says as the cause.
Note withCause(Note note, const std::exception& failure);

} // namespace sigmill
