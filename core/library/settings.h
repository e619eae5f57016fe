// From the public interface's keys and settings to a run's.
#pragma once

#include "include/sigmill/verifier.h"
#include "run/options.h"

namespace sigmill {

/// Throws UsageError, with `refusal` and the name for a setting that `permits` does not.
void applySettings(RunSpec& spec, const std::vector<Verifier::Setting>& settings,
                   const std::function<bool(const OptionRow&)>& permits, const char* refusal);

/// Throws Error unless there is a usable key.
void setKeys(RunSpec& spec, const std::vector<Verifier::StoredKeyFile>& files);

} // namespace sigmill
