#pragma once

#include "bench/generated_files.h"

namespace sigmill {

/// The zone `test.` in signatures.zone: its apex, and delegations that each have two NS records and a signed DS record.
/// Every name is different. Where signatures have to repeat they are those of a wildcard, which cost as much to check.
GeneratedFiles generateZone(const GeneratePlan& plan);

} // namespace sigmill
