#pragma once

#include "rsa/diagnosis.h"

namespace sigmill {

using Finding = std::optional<Diagnosis>;

/// Whether it is `pkcs1` or `pss`, whose blocks have a structure and stand for a hash of the message.
constexpr bool hasPadding(const Algorithm& algorithm) {
    return algorithm.scheme == Scheme::Pkcs1 || algorithm.scheme == Scheme::Pss;
}

/// The block that a signature stands for under one key, held against what the suspect claims.
class Examination {
public:
    /// The suspect and the key must outlive it.
    Examination(const Suspect& suspect, const Key& key, ByteView signature);

    /// Empty if the signature is not below the modulus.
    const Bytes& block() const { return block_; }

    bool verifies() const { return !block_.empty() && signsSuspect(suspect_.algorithm).value_or(false); }

    /// Nothing if the block is noise.
    Finding mistake() const;

private:
    bool signsDigest(const Algorithm& algorithm, ByteView digest) const;
    bool signsMessage(const Algorithm& algorithm, ByteView message) const;
    /// Whether the suspect's digest is the one that `algorithm` would make of its message.
    bool digestSuits(const Algorithm& algorithm) const;
    /// Unknown where that takes a message and the record has only a digest.
    std::optional<bool> signsSuspect(const Algorithm& algorithm) const;

    /// The first of the algorithm's parts that differs from the claim, with the options that put all of them right.
    Finding otherAlgorithm(const Algorithm& found) const;
    Finding messageChanged(const Algorithm& found) const;
    Finding messageMistake(const Algorithm& found) const;
    Finding hashedTwice(const Algorithm& found) const;
    /// For PKCS#1 padding around something other than a proper DigestInfo.
    Finding payloadMistake(ByteView payload) const;
    /// Blocks of `raw` and `fdh` look like noise, so only the message can give them away.
    Finding unpaddedMistake() const;

    const Suspect& suspect_;
    const Key& key_;
    Bytes block_;
};

} // namespace sigmill
