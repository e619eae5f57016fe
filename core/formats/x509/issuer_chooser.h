#pragma once

#include "base/string_cache.h"
#include "crypto/family.h"
#include "keys/key_chooser.h"
#include "syntax/asn1/identifiers.h"
#include "syntax/asn1/x509.h"

namespace sigmill {

/// The keys that were loaded without a certificate, and so cannot be found by an issuer's name.
std::vector<Candidate> keysWithoutSubject(const KeySet& loaded);

/// How X.509 and CMS write a signature under this key.
inline SignatureForm derFormOf(const PublicKey& key) {
    return key.family() == Family::Ecdsa ? SignatureForm::Der : SignatureForm::Fixed;
}

/// A trial with OpenSSL. Throws Error for an algorithm that is not checked.
bool isSignedUnder(const X509Object& object, const PublicKey& key);

/// For a certificate and its own key.
bool isSelfSigned(const X509Object& certificate, const PublicKey& key);

/// Where the issuers of an input's objects are found, besides the loaded keys.
struct IssuerKeys {
    /// Null if the input was not searched for issuers.
    const KeySet* fromInput = nullptr;
    Candidates withoutSubject;
    /// All its keys count, so it must come from `ChainBuilder`. It takes the place of `fromInput`.
    const KeySet* vouched = nullptr;
};

/// Chooses the keys that may have signed each object of one chunk.
class IssuerChooser {
public:
    IssuerChooser(KeyChooser& keys, const IssuerKeys& issuers) : keys_(keys), issuerKeys_(issuers) {}

    const IssuerKeys& issuerKeys() const { return issuerKeys_; }
    /// Leaves out the namesakes of a key that has the object's key identifier, since no path leads through them.
    void preferKeyIds() { prefersKeyIds_ = true; }

    /// As `KeyChooser` does. Throws Error if its own key or its names are damaged.
    ChosenKeys choose(const X509Object& object, const IdentifiedAlgorithm& algorithm);
    /// Unless null, the keys just chosen are a guess. A signature that they refuse is most likely right, under a key
    /// that is absent, and this says so.
    const Note* doubt() const { return doubt_; }

private:
    struct Issuer {
        const KeySet* set = nullptr;
        std::vector<Candidate> candidates;
        /// The object gives a key identifier that the candidates are not known to have.
        bool isDoubtful = false;
        MissingKey missing;
        /// The candidates in the chunk, once an object has had them. They keep what they have permitted.
        mutable std::vector<ChosenKey> chosen;
    };

    Issuer find(const X509Object& object, const IdentifiedAlgorithm& algorithm) const;
    MissingKey notVouched(const X509Object& object, const IdentifiedAlgorithm& algorithm) const;
    ChosenKeys chooseOwn(const X509Object& object, const IdentifiedAlgorithm& algorithm);

    KeyChooser& keys_;
    IssuerKeys issuerKeys_;
    bool prefersKeyIds_ = false;
    const Note* doubt_ = nullptr;
    StringCache<Issuer> issuers_;
    std::string identity_;
};

} // namespace sigmill
