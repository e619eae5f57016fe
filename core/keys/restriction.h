#pragma once

#include "base/note.h"
#include "crypto/algorithm.h"

namespace sigmill {

/// What a key's file allows the key to verify. The default allows everything.
struct Restriction {
    /// What in its file keeps a key from verifying anything. `Revoked` also holds for the key's other listings.
    enum class Ban : std::uint8_t { Unstated, Use, KeyOperations, OtherAlgorithm, Encryption, OwnFormat, Revoked };

    /// The parts that are fixed. A salt that is a number is the least allowed, as in an RSA-PSS key (RFC 4055, 3.3).
    AlgorithmChoice algorithm;
    /// False for a key that is marked for encryption only.
    bool verifies = true;
    Ban ban = Ban::Unstated;

    static Restriction banned(Ban ban) { return {.verifies = false, .ban = ban}; }

    /// `wanted` if it is allowed under a modulus of `bits`. An open salt length becomes the one that the key names,
    /// since no engine reports the length that it found.
    std::optional<Algorithm> permit(Algorithm wanted, unsigned bits) const;
    /// Why the key verifies nothing. Empty if it does verify.
    Note whyBanned() const;

    bool operator==(const Restriction&) const = default;
};

} // namespace sigmill
