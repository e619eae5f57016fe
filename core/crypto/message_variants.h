#pragma once

#include "crypto/diagnosis.h"

#include <functional>

namespace sigmill {

/// Tries the ways in which a message is commonly changed between signing and verifying: line endings, a byte-order
/// mark, the character encoding, JSON's spacing, and the nonce of Microsoft's tokens. Names the first variant that
/// `isSigned` accepts. It makes up to about 40 calls.
std::optional<Diagnosis> findSignedVariant(ByteView message, const std::function<bool(ByteView)>& isSigned);

/// Names the first of the input's other keys that `fits` its signature and `isSigner`.
std::optional<Diagnosis> findOtherKey(const DiagnosisInput& input, const std::function<bool(const PublicKey&)>& fits,
                                      const std::function<bool(const PublicKey&)>& isSigner);

/// For a scheme whose signature opens to nothing that could be read.
Diagnosis looksLikeNoise(Reason reason);

} // namespace sigmill
