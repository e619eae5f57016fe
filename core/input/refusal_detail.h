#pragma once

#include "crypto/family.h"
#include "keys/key_chooser.h"

namespace sigmill {

/// Why a record that has a key got no attempt. `key` is the one that `chosen` stands for.
Note refusalDetail(Reason reason, const ChosenKey& chosen, const PublicKey& key, const Algorithm& algorithm,
                   std::size_t signatureSize, SignatureForm form);

} // namespace sigmill
