// The engine that verifies several signatures at once in the lanes of the CPU's vector registers.
#pragma once

#include "engines/engine.h"

namespace sigmill {

struct LaneVariant;
struct TablePolicy;

/// Has a `problem` on a CPU that runs no variant.
Device simdDevice();

/// The variants that this CPU runs, the fastest first.
std::vector<std::string> simdVariants();

/// An empty `variant` means the fastest. Throws EngineFailure if there is none, and UsageError for one that this CPU
/// does not run.
std::shared_ptr<Engine> makeSimdEngine(const std::string& variant);

/// The engine over any arithmetic, which must outlive it.
std::shared_ptr<Engine> makeSimdEngine(const LaneVariant& variant, const TablePolicy& policy);

} // namespace sigmill
