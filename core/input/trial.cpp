#include "input/trial.h"

namespace sigmill {

bool isSignedBy(const PublicKey& key, const AlgorithmChoice& choice, SignatureForm form, ByteView signature,
                ByteView message) {
    const auto& [scheme, hash, mgf1, salt] = choice;
    if (!scheme || familyOf(*scheme) != key.family())
        return false;
    const Hash digestHash = hash.value_or(Hash::Sha256);
    const Algorithm algorithm{*scheme, digestHash, mgf1.value_or(digestHash), salt.value_or(saltAuto)};
    const SignatureFamily& family = familyRow(key.family());
    Bytes scratch;
    if (family.normalise(key, algorithm.scheme, form, signature, scratch) != Reason::None || !key.isInRange(signature))
        return false;
    const Digest digest = digestOf(algorithm.hash, message);
    return family.openSslVerifier(key)->accepts(algorithm, signature, signsHash(*scheme) ? digest.view() : message);
}

const Attempt* acceptedAttempt(const Chunk& chunk, const Record& record) {
    for (std::uint32_t index = 0; index < record.attemptCount; ++index) {
        const Attempt& attempt = chunk.batch[record.firstAttempt + index];
        const PublicKey& key = chunk.batch.key(attempt);
        const auto [signature, payload] = chunk.batch.resolved(attempt);
        if (familyRow(key.family()).openSslVerifier(key)->accepts(attempt.algorithm, signature, payload))
            return &attempt;
    }
    return nullptr;
}

} // namespace sigmill
