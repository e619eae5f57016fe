#include "crypto/message_variants.h"
#include "crypto/rsa/examination.h"
#include "crypto/rsa/rsa_family.h"

namespace sigmill {
namespace {

Mistake reversedSignature(const DiagnosisInput& input) {
    const Bytes reversed(input.signature.rbegin(), input.signature.rend());
    if (!Examination(input, input.key.rsa(), reversed).verifies())
        return {};
    return {
        {Reason::ByteReversed,
         Note(PHRASE("core",
                     "The signature's bytes are in reverse order, as Windows' CryptoAPI writes them. Reverse them."))}};
}

Mistake signedByOtherKey(const DiagnosisInput& input) {
    const auto fits = [&](const PublicKey& key) {
        return key.family() == Family::Rsa &&
               (signsHash(input.algorithm.scheme) ? key.signatureSize() == input.signature.size()
                                                  : key.signatureSize() >= withoutLeadingZeros(input.signature).size());
    };
    return findOtherKey(input, fits,
                        [&](const auto& key) { return Examination(input, key.rsa(), input.signature).verifies(); });
}

Diagnosis noiseDiagnosis(const DiagnosisInput& input) {
    if (input.reason == Reason::SignatureLength)
        return {
            input.reason,
            Note(
                PHRASE(
                    "core",
                    "The signature's length in bytes is %1, and this key's is %2. It was made with a key of another size, cut short, or encoded twice."),
                input.signature.size(), input.key.signatureSize())};
    if (input.reason == Reason::SignatureRange)
        return {
            input.reason,
            Note(PHRASE(
                "core",
                "The signature is not below the modulus, so this key cannot have made it. Look for the signer's key, or for damage to the signature."))};
    if (!signsHash(input.algorithm.scheme))
        return looksLikeNoise(input.reason);
    return {
        Reason::WrongKey,
        Note(PHRASE(
            "core",
            "This key did not make the signature, or the signature is damaged. Check that you have the signer's key."))};
}

Diagnosis explainInvalid(const DiagnosisInput& input, const Examination& examination) {
    if (examination.verifies()) {
        // The signature itself is right, so the reader rejected the record for another cause, which its detail names.
        if (input.signature.size() == input.key.signatureSize() || !signsHash(input.algorithm.scheme))
            return {input.reason};
        return {
            Reason::LeadingZero,
            Note(PHRASE(
                "core",
                "The signature is right but for leading zero bytes that were dropped or added. Verify with --pad-signatures, or correct the signer."))};
    }
    if (auto finding = examination.mistake())
        return *finding;
    if (auto finding = reversedSignature(input))
        return *finding;
    return signedByOtherKey(input).value_or(noiseDiagnosis(input));
}

} // namespace

Diagnosis diagnoseRsa(const DiagnosisInput& input) {
    const Examination examination(input, input.key.rsa(), input.signature);
    const bool refinable = input.reason == Reason::Mismatch || input.reason == Reason::SignatureLength ||
                           input.reason == Reason::SignatureRange;
    Diagnosis diagnosis = refinable ? explainInvalid(input, examination) : Diagnosis{input.reason};
    diagnosis.block = examination.block();
    return diagnosis;
}

} // namespace sigmill
