#pragma once

#include "crypto/diagnosis.h"

namespace sigmill {

using Mistake = std::optional<Diagnosis>;

/// Recovers a signature's block under one key, and compares it with what the record claims.
class Examination {
public:
    /// The input and the key must outlive it.
    Examination(const DiagnosisInput& input, const RsaKey& key, ByteView signature);

    /// Empty if the signature is not below the modulus.
    const Bytes& block() const { return block_; }

    bool verifies() const { return !block_.empty() && signsInput(input_.algorithm).value_or(false); }

    /// Nothing if the block is noise.
    Mistake mistake() const;

private:
    bool signsDigest(const Algorithm& algorithm, ByteView digest) const;
    bool signsMessage(const Algorithm& algorithm, ByteView message) const;
    /// Whether the record's digest is the one that `algorithm` would make of its message.
    bool digestSuits(const Algorithm& algorithm) const;
    /// Unknown where that takes a message and the record has only a digest.
    std::optional<bool> signsInput(const Algorithm& algorithm) const;

    /// The first of the algorithm's parts that differs from the claim, with the options that put all of them right.
    Mistake otherAlgorithm(const Algorithm& found) const;
    Mistake messageChanged(const Algorithm& found) const;
    Mistake messageMistake(const Algorithm& found) const;
    Mistake hashedTwice(const Algorithm& found) const;
    /// For PKCS#1 padding around something other than a proper DigestInfo.
    Mistake payloadMistake(ByteView payload) const;
    /// Blocks of `raw` and `fdh` look like noise, so only the message can give them away.
    Mistake unpaddedMistake() const;

    const DiagnosisInput& input_;
    const RsaKey& key_;
    Bytes block_;
};

} // namespace sigmill
