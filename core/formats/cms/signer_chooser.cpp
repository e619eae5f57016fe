#include "formats/cms/signer_chooser.h"

#include "formats/x509/issuer_chooser.h"
#include "input/trial.h"
#include "keys/curve_keys.h"
#include "keys/key_encodings.h"

namespace sigmill {
namespace {

/// An issuer and a serial number name one certificate, so one that differs from the loaded one is a forgery.
void refuseSwapped(const X509Object& certificate, const KeySet& loaded) {
    if (!loaded.named(NameKind::IssuerAndSerial, issuerAndSerial(certificate.issuer, certificate.serial)).empty())
        throw Refusal(Reason::UnknownKey,
                      Note(PHRASE("core", "The signer's certificate is not the loaded one that has the same issuer "
                                          "and serial number.")));
}

/// Each key has its own certificate, so it matters which one signed. All of them if that cannot be told here.
Candidates signingKeyAmong(const KeySet& set, Candidates keys, const SignerInfo& signer,
                           const IdentifiedAlgorithm& algorithm) {
    const Bytes message = signer.signedAttributes ? signer.attributesAsSigned() : Bytes();
    for (const Candidate& key : keys.first(message.empty() ? 0 : std::min(keys.size(), KeyChooser::maxCandidates)))
        if (isSignedBy(*set.key(key), algorithm.choice, derFormOf(*set.key(key)), signer.signature, message))
            return {&key, 1};
    return keys;
}

/// A key that was loaded with a certificate stays bound by that, whichever other one its signer points to.
std::optional<X509Object> loadedCertificateOf(const PublicKey& key, const KeySet* loaded) {
    const Candidate* same = loaded != nullptr ? loaded->find(key) : nullptr;
    if (same == nullptr || loaded->certificates(*same).empty())
        return std::nullopt;
    return parseX509(asBytes(*loaded->certificates(*same).begin()));
}

std::optional<X509Object> certificateFor(const SignerInfo& signer, const KeySet& set, const Candidate& key,
                                         const KeySet* loaded) {
    for (const std::string& der : set.certificates(key))
        if (const X509Object certificate = parseX509(asBytes(der)); signer.names(certificate))
            return certificate;
    return loadedCertificateOf(*set.key(key), loaded);
}

} // namespace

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
        return {keys_.own(own.key, name, own.restriction), false, certificate};
    if (const Candidate* same = loaded->find(*own.key)) {
        if (loaded->certificates(*same).contains(asText(certificate.whole)))
            return {keys_.own(own.key), false, certificate};
        refuseSwapped(certificate, *loaded);
        return {keys_.own(own.key), false, loadedCertificateOf(*own.key, loaded)};
    }
    if (followsChains_)
        return {keys_.own(own.key, name, own.restriction, Standing::Vouched), true, certificate};
    return {keys_.none(Note(PHRASE("core", "The signer %1 is not loaded. Add its certificate to --keys, or its CA's "
                                           "with --chains."),
                            excerpt(name)))};
}

SignerChooser::Choice SignerChooser::byName(const SignerInfo& signer, const IdentifiedAlgorithm& algorithm) {
    const Family family = familyOf(*algorithm.choice.scheme);
    const std::string& name = signer.name();
    const KeySet* loaded = keys_.loaded();
    for (const KeySet* set : {loaded, fromInput_})
        if (const Candidates named = set != nullptr ? set->named(signer.nameKind(), name) : Candidates();
            !named.empty()) {
            const Candidates key = named.size() == 1 ? named : signingKeyAmong(*set, named, signer, algorithm);
            if (key.size() > 1 && followsChains_ && set != loaded && !signer.signedAttributes)
                return {keys_.none(Note(
                    PHRASE("core", "Several keys have the signer's name. Load its own certificate with --keys.")))};
            return {keys_.from(*set, key, Standing::Vouched), false,
                    key.size() == 1 ? certificateFor(signer, *set, key.front(), loaded) : std::nullopt};
        }
    if (loaded != nullptr) {
        const std::size_t size =
            family == Family::Ecdsa ? sizeOfDerSignature(signer.signature) : signer.signature.size();
        if (const Candidates bare = loaded->sized(loaded->ofFamily(withoutSubject_, family), size); !bare.empty())
            return {keys_.from(*loaded, bare)};
    }
    return {keys_.none(Note(PHRASE("core", "The signer's certificate is not in the message. Load it with --keys.")))};
}

} // namespace sigmill
