#include "formats/cms/signer_chooser.h"

#include "base/encoding.h"
#include "keys/curve_keys.h"
#include "keys/key_encodings.h"

namespace sigmill {
namespace {

/// An issuer and a serial number name one certificate, so one that differs from the loaded one is a forgery.
void refuseSwapped(const X509Object& certificate, const KeySet& loaded) {
    if (!loaded.named(NameKind::IssuerAndSerial, issuerAndSerial(certificate.issuer, certificate.serial)).empty() &&
        loaded.named(NameKind::Label, toBase64Url(digestOf(Hash::Sha256, certificate.whole).view())).empty())
        throw Refusal(Reason::UnknownKey,
                      Note(PHRASE("core", "The signer's certificate is not the loaded one that has the same issuer "
                                          "and serial number.")));
}

} // namespace

SignerChooser::Choice SignerChooser::choose(const SignerInfo& signer, const X509Object* certificate,
                                            const IdentifiedAlgorithm& algorithm) {
    if (certificate != nullptr)
        return byCertificate(*certificate, familyOf(*algorithm.choice.scheme));
    return {byName(signer, algorithm)};
}

SignerChooser::Choice SignerChooser::byCertificate(const X509Object& certificate, Family family) {
    RestrictedKey own;
    try {
        own = embeddedKeys_.get(asText(certificate.keyInfo), [&] { return keyFromKeyInfo(certificate.keyInfo); });
    } catch (const Error& error) {
        const MissingKey missing = missingFor({.reason = reasonOf(error), .why = error.note()}, family);
        return {keys_.none(missing.why, missing.reason)};
    }
    const std::string name = shortName(certificate.subject);
    const KeySet* loaded = keys_.loaded();
    if (loaded == nullptr)
        return {keys_.own(own.key, name, own.restriction)};
    if (loaded->find(*own.key) != nullptr) {
        refuseSwapped(certificate, *loaded);
        return {keys_.own(own.key)};
    }
    if (followsChains_)
        return {keys_.own(own.key, name, own.restriction, Standing::Vouched), true};
    return {keys_.none(Note(PHRASE("core", "The signer %1 is not loaded. Add its certificate to --keys, or its CA's "
                                           "with --chains."),
                            excerpt(name)))};
}

ChosenKeys SignerChooser::byName(const SignerInfo& signer, const IdentifiedAlgorithm& algorithm) {
    const Family family = familyOf(*algorithm.choice.scheme);
    const std::string name = signer.name();
    const KeySet* loaded = keys_.loaded();
    for (const KeySet* set : {loaded, fromInput_})
        if (const Candidates named = set != nullptr ? set->named(signer.nameKind(), name) : Candidates();
            !named.empty())
            return keys_.from(*set, named, Standing::Vouched);
    if (loaded != nullptr) {
        const std::size_t size =
            family == Family::Ecdsa ? sizeOfDerSignature(signer.signature) : signer.signature.size();
        if (const Candidates bare = loaded->sized(loaded->ofFamily(withoutSubject_, family), size); !bare.empty())
            return keys_.from(*loaded, bare);
    }
    return keys_.none(Note(PHRASE("core", "The signer's certificate is not in the message. Load it with --keys.")));
}

} // namespace sigmill
