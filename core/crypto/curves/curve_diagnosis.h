#pragma once

#include "crypto/diagnosis.h"

namespace sigmill {

/// A curve's signature opens to nothing that could be read, so this verifies it again under each usual mistake.
Diagnosis diagnoseOnCurve(const DiagnosisInput& input);

} // namespace sigmill
