#pragma once

#include "output/run_facts.h"

namespace sigmill {

/// Adds a share's summary to that of the shares before it, as if all had started together. It leaves out `failures`.
void addShare(Summary& whole, const RunFacts& share);

/// Once all are added: keeps the busiest keys, and drops what held only for a share.
void closeShares(Summary& whole);

} // namespace sigmill
