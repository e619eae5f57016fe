// What some files ask of a machine, so that other machines can be estimated for them.
#pragma once

#include "bench/results.h"
#include "run/run_spec.h"

namespace sigmill {

/// The processor time that reading and parsing one record takes while all cores do so, or 0 if there are too few
/// records to tell. Each core reads for up to `seconds`. Throws Stopped.
double timeReading(const RunSpec& spec, double seconds, const std::stop_token& stop);

/// Counts the records that reach an engine by their kind of key. Those on a curve that is no KeyType get 0 bits. `mix`
/// must outlive the job.
Consumer mixInto(std::vector<KeyShare>& mix);

} // namespace sigmill
