// The first build of a kernel is where drivers crash most, so it happens in a child process first.
#pragma once

#include "engines/engine.h"
#include "probe/listing.h"

namespace sigmill {

class DeviceCache;

/// Has a child build and self-test a variant for the shape, which leaves its binaries in the cache. Bars a variant that
/// crashes or hangs the child. Throws as `Engine::prepare` does.
void trialBuild(const Prober& prober, const ListedDevice& listed, DeviceCache& cache, const std::string& variant,
                Shape shape, const std::stop_token& stop);

extern const Service trialBuildService;

} // namespace sigmill
