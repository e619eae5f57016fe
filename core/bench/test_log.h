#pragma once

#include "bench/generated_files.h"

namespace sigmill {

/// The data tiles and the issuers of a static Certificate Transparency log, in the folder `signatures`, which must be
/// new or empty. Two of three entries are precertificates. The issuers are also in keys.pem.
GeneratedFiles generateLogTiles(const GeneratePlan& plan);

} // namespace sigmill
