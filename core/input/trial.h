#pragma once

#include "crypto/family.h"
#include "model/record.h"

namespace sigmill {

/// A first trial with OpenSSL, for a reader that must tell a wrong signature from one that it cannot check. The verdict
/// is still an engine's.
bool isSignedBy(const PublicKey& key, const AlgorithmChoice& choice, SignatureForm form, ByteView signature,
                ByteView message);

/// The first of the record's attempts that OpenSSL accepts. Null if there is none.
const Attempt* acceptedAttempt(const Chunk& chunk, const Record& record);

} // namespace sigmill
