// GNU Taler's full-domain hash.
#pragma once

#include "crypto/rsa/rsa_key.h"

namespace sigmill {

/// GNUnet's encoding of a public key: be16(len n) | be16(len e) | n | e.
Bytes gnunetEncoding(const RsaKey& key);

/// Turns messages into the digests of `fdh` attempts under one key. Keep it while the key stays the same: making one
/// costs more than using it. Cheap to copy, and thread-safe.
class FdhHasher {
public:
    explicit FdhHasher(const RsaKey& key);
    /// The pseudo-random key HMAC-SHA512(gnunetEncoding(key), message).
    Digest digest(ByteView message) const;

private:
    struct State;
    std::shared_ptr<const State> state_;
};

/// Fills `block`, of the modulus' length, with the number below the modulus that the digest expands to.
void expandFdh(const RsaKey& key, ByteView digest, ByteSpan block);

} // namespace sigmill
