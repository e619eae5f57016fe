// Finds out why a signature is invalid, by reading the block that it recovers to and trying the usual mistakes.
#pragma once

#include "rsa/key.h"
#include "rsa/verdict.h"

namespace sigmill {

/// Another loaded key, which a signature may have been made with.
struct OtherKey {
    KeyRef key;
    std::string name;
};

/// A diagnosis tries at most this many other keys, counting only those of the signature's length.
inline constexpr std::size_t maxOtherKeys = 64;

/// A record with the key that it was checked under.
struct Suspect {
    const Key& key;
    Algorithm algorithm;
    /// As the input has it, of any length.
    ByteView signature;
    /// An attempt's digest (see batch.h). If empty, it is computed from `message`.
    ByteView digest;
    std::optional<ByteView> message;
    Reason reason = Reason::Mismatch;
    /// May include `key` itself.
    std::span<const OtherKey> otherKeys;
};

struct Diagnosis {
    /// Always of the same verdict as the suspect's reason, and that reason itself if nothing was found.
    Reason reason = Reason::Mismatch;
    /// What went wrong and what to do about it. Empty if there is nothing to add to the record's own detail.
    Note advice;
    /// s^e mod n under the suspect's key, for a record of any verdict. Empty if s is not below n.
    Bytes block;
};

/// Refines `mismatch`, `signature-length` and `signature-range`. It costs up to two exponentiations, and one more for
/// each other key. Thread-safe.
Diagnosis diagnose(const Suspect& suspect);

} // namespace sigmill
