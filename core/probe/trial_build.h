// The first build of a kernel is where drivers crash most, so it happens in a child process first.
#pragma once

#include "probe/listing.h"

namespace sigmill {

class Driver;

/// Has a child prepare an engine for the shape, which leaves its binaries and its choices in the cache. A variant that
/// crashes or hangs the child is barred, and the next is tried. Throws as `Engine::prepare` does.
void trialBuild(const Prober& prober, const ListedDevice& listed, Driver& driver, const std::string& forcedVariant,
                Shape shape, const std::stop_token& stop);

extern const Service trialBuildService;

} // namespace sigmill
