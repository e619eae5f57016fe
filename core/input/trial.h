#pragma once

#include "crypto/family.h"

namespace sigmill {

/// A first trial with OpenSSL, for a reader that must tell a wrong signature from one that it cannot check. The verdict
/// is still an engine's.
bool isSignedBy(const PublicKey& key, const AlgorithmChoice& choice, SignatureForm form, ByteView signature,
                ByteView message);

} // namespace sigmill
