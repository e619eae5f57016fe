// The real kernels as experiments.
#pragma once

#include "probe/check/cases.h"
#include "probe/check/experiment.h"

namespace sigmill {

/// Tries a configuration on cases that OpenSSL has confirmed. Without `rewrite`, which is added to the build options,
/// the programs are the very ones that engines run.
Trial kernelTrial(const opencl::KernelConfig& config, Scheme scheme, CaseOptions options,
                  const std::string& rewrite = {});

} // namespace sigmill
