#pragma once

#include "engines/engine.h"
#include "engines/simd/curves/table_cache.h"

namespace sigmill {

/// Sets a LaneVerdict for each attempt, first building the tables that are due. It leaves undecided what the formulas
/// do not cover, and what is too little to be worth a vector. A cache's first call for a curve builds the generator's
/// table, and must have returned before another starts. Throws WrongAnswer for a table that fails its trial.
void verifyCurveInLanes(const LaneCurves& curves, TableCache& cache, const Work& work, ByteSpan verdicts,
                        const std::stop_token& stop);

/// Has OpenSSL turn each undecided verdict into 1 or 0.
void settleUndecided(const Work& work, ByteSpan verdicts, const std::stop_token& stop);

} // namespace sigmill
