// The side of the driver check that runs in a child process. Every request starts with a ListedDevice.
#pragma once

#include "probe/prober.h"

namespace sigmill {

/// Takes a seed, and replies with each check's name, title, reason to skip, and the variants that rest on it.
extern const Service planService;

/// Takes a seed and a check's name. Replies "reproducer" and its files before the driver sees any of it, and again once
/// a wrong answer has been narrowed down. Then it replies "passed" with a note, or throws.
extern const Service checkService;

/// Takes a reproducer's folder, and replies as `checkService` does.
extern const Service replayService;

} // namespace sigmill
