#include "rsa/diagnosis.h"

#include "rsa/examination.h"

namespace sigmill {
namespace {

Finding reversedSignature(const Suspect& suspect) {
    const Bytes reversed(suspect.signature.rbegin(), suspect.signature.rend());
    if (!Examination(suspect, suspect.key, reversed).verifies())
        return {};
    return {
        {Reason::ByteReversed,
         Note(PHRASE("core",
                     "The signature's bytes are in reverse order, as Windows' CryptoAPI writes them. Reverse them."))}};
}

Finding signedByOtherKey(const Suspect& suspect) {
    std::size_t tried = 0;
    for (const auto& [key, keyName] : suspect.otherKeys) {
        const bool fits = hasPadding(suspect.algorithm) ? key->size() == suspect.signature.size()
                                                        : key->size() >= withoutLeadingZeros(suspect.signature).size();
        if (!fits || *key == suspect.key)
            continue;
        if (++tried > maxOtherKeys)
            break;
        if (Examination(suspect, *key, suspect.signature).verifies())
            return {
                {Reason::OtherKey,
                 Note(PHRASE(
                          "core",
                          "The signature was made with another loaded key, \"%1\". Check which key the record names."),
                      keyName)}};
    }
    return {};
}

Diagnosis noiseDiagnosis(const Suspect& suspect) {
    if (suspect.reason == Reason::SignatureLength)
        return {
            suspect.reason,
            Note(
                PHRASE(
                    "core",
                    "The signature's length in bytes is %1, and this key's is %2. It was made with a key of another size, cut short, or encoded twice."),
                suspect.signature.size(), suspect.key.size())};
    if (suspect.reason == Reason::SignatureRange)
        return {
            suspect.reason,
            Note(PHRASE(
                "core",
                "The signature is not below the modulus, so this key cannot have made it. Look for the signer's key, or for damage to the signature."))};
    if (!hasPadding(suspect.algorithm))
        return {
            suspect.reason,
            Note(PHRASE(
                "core",
                "Under this scheme a changed message, a wrong key and a damaged signature all look alike. Check each of them."))};
    return {
        Reason::WrongKey,
        Note(PHRASE(
            "core",
            "Under this key the signature opens to noise. It was made with another key or has been damaged: check that you have the signer's key."))};
}

Diagnosis explainInvalid(const Suspect& suspect, const Examination& examination) {
    if (examination.verifies()) {
        // With the right length too, the reader found fault with something around the signature, and has said what.
        if (suspect.signature.size() == suspect.key.size() || !hasPadding(suspect.algorithm))
            return {suspect.reason};
        return {
            Reason::LeadingZero,
            Note(PHRASE(
                "core",
                "The signature is right but for leading zero bytes that were dropped or added. Verify with --pad-signatures, or correct the signer."))};
    }
    if (auto finding = examination.mistake())
        return *finding;
    if (auto finding = reversedSignature(suspect))
        return *finding;
    return signedByOtherKey(suspect).value_or(noiseDiagnosis(suspect));
}

} // namespace

Diagnosis diagnose(const Suspect& suspect) {
    const Examination examination(suspect, suspect.key, suspect.signature);
    const bool refinable = suspect.reason == Reason::Mismatch || suspect.reason == Reason::SignatureLength ||
                           suspect.reason == Reason::SignatureRange;
    Diagnosis diagnosis = refinable ? explainInvalid(suspect, examination) : Diagnosis{suspect.reason};
    diagnosis.block = examination.block();
    return diagnosis;
}

} // namespace sigmill
