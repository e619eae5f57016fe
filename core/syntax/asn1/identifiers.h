// X.509's AlgorithmIdentifier. Each function takes the content of that sequence, and throws Error or Refusal.
#pragma once

#include "crypto/curves/curve.h"

namespace sigmill {

struct IdentifiedAlgorithm {
    AlgorithmChoice choice;
    std::optional<Curve> curve;
};

/// This one takes the content of an OBJECT IDENTIFIER, and throws nothing.
std::optional<Curve> curveOfOid(std::string_view oid, Scheme scheme);

/// A signature's algorithm, with every part that its scheme uses. Only EdDSA names its curve.
IdentifiedAlgorithm signatureAlgorithmOf(ByteView identifier);

/// The hash that a DigestAlgorithmIdentifier names.
Hash digestAlgorithmOf(ByteView identifier);

/// Whether it names the SHAKE256 with 512 bits that goes with Ed448 (RFC 8419, 2.3).
bool namesShake256(ByteView identifier);

/// Whether it names any hash at all, even one that Sigmill does not check.
bool namesAHash(ByteView identifier);

/// A CMS signer's algorithm, which may name only the kind of key and leave the hash to its digest algorithm.
IdentifiedAlgorithm signerAlgorithmOf(ByteView identifier, ByteView digestIdentifier);

/// A key's curve or, for an RSA-PSS key, the parts of an algorithm that it fixes.
IdentifiedAlgorithm keyAlgorithmOf(ByteView identifier);

/// Whether the identifier names a way to encrypt a private key.
bool isPasswordEncryption(ByteView identifier);

} // namespace sigmill
