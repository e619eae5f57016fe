#include "input/refusal_detail.h"

namespace sigmill {

Note refusalDetail(Reason reason, const ChosenKey& chosen, const PublicKey& key, const Algorithm& algorithm,
                   std::size_t signatureSize, SignatureForm form) {
    if (reason == Reason::SignatureLength && key.family() == Family::Ecdsa && form != SignatureForm::Fixed)
        return form == SignatureForm::Der
                   ? Note(PHRASE("core", "The signature is not r and s in strict DER."))
                   : Note(PHRASE("core",
                                 "The signature is not in strict DER, and has %1 bytes where r and s on %2 have %3."),
                          signatureSize, key.title(), key.signatureSize());
    if (reason == Reason::SignatureLength)
        return Note(PHRASE("core", "The signature's length in bytes is %1, and the key's is %2."), signatureSize,
                    key.signatureSize());
    if (reason == Reason::SignatureRange)
        return key.family() == Family::Rsa
                   ? Note(PHRASE("core", "The signature is not below the key's modulus, so this key did not make it."))
                   : Note(PHRASE("core",
                                 "A number in the signature is out of range for %1, so this key did not make it."),
                          key.title());
    if (reason == Reason::Mismatch)
        return Note(PHRASE("core", "As a number, the message is not below the key's modulus."));
    if (Note ban = chosen.ban(); !ban.empty())
        return ban;
    if (familyOf(algorithm.scheme) != key.family())
        return Note(PHRASE("core", "The signature is %1, and the key is %2."), familyTitle(familyOf(algorithm.scheme)),
                    key.title());
    if (algorithm.scheme == Scheme::Pss)
        return Note(PHRASE("core", "The key or --salt does not allow PSS with %1, MGF1 with %2 and salt length %3."),
                    title(algorithm.hash), title(algorithm.mgf1), saltName(algorithm.salt));
    if (algorithm.scheme == Scheme::Pkcs1)
        return Note(PHRASE("core", "The key does not allow PKCS#1 signatures with %1."), title(algorithm.hash));
    if (algorithm.scheme == Scheme::Ecdsa)
        return Note(PHRASE("core", "The key does not allow ECDSA signatures with %1."), title(algorithm.hash));
    return Note(PHRASE("core", "The key does not allow the scheme %1."), name(algorithm.scheme));
}

} // namespace sigmill
