// The real kernels as experiments.
#pragma once

#include "engines/check/cases.h"
#include "engines/check/experiment.h"
#include "engines/opencl/variants.h"

namespace sigmill {

/// Tries a recipe on cases that OpenSSL has confirmed. Without `rewrite`, which is added to the build options, the
/// programs are the very ones that engines run.
Trial kernelTrial(const opencl::Recipe& recipe, Scheme scheme, CaseOptions options, const std::string& rewrite = {});

} // namespace sigmill
