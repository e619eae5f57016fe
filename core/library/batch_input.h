#pragma once

#include "include/sigmill/verifier.h"
#include "input/input.h"

namespace sigmill {

/// A caller's records as the pipeline's input. Both arguments must outlive it.
std::unique_ptr<Input> openBatch(const Verifier::Batch& batch, const ReadOptions& options);

} // namespace sigmill
