#pragma once

#include "input/input.h"
#include "sigmill/verifier.h"

namespace sigmill {

/// A caller's records as the pipeline's input. Both arguments must outlive it.
std::unique_ptr<Input> openBatch(const Verifier::Batch& batch, const ReadOptions& options);

} // namespace sigmill
