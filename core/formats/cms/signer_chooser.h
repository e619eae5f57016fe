#pragma once

#include "base/string_cache.h"
#include "keys/key_chooser.h"
#include "keys/load_keys.h"
#include "syntax/asn1/cms.h"
#include "syntax/asn1/identifiers.h"

namespace sigmill {

/// Chooses the keys of one chunk's CMS signers.
class SignerChooser {
public:
    struct Choice {
        /// As `KeyChooser` gives them.
        ChosenKeys keys;
        /// They count only if the signer's certificate is valid.
        bool needsVoucher = false;
        /// The signer's certificate, if it is loaded or stands for the key. Anyone can embed another for the same key.
        std::optional<X509Object> certificate;
    };

    /// `fromInput` is from `SignerSearch`, or null.
    SignerChooser(KeyChooser& keys, const KeySet* fromInput, Candidates withoutSubject, bool followsChains)
        : keys_(keys), fromInput_(fromInput), withoutSubject_(withoutSubject), followsChains_(followsChains) {}

    // For a signer whose certificate is embedded, and for one without. They throw Error or Refusal.
    Choice byCertificate(const X509Object& certificate, Family family);
    Choice byName(const SignerInfo& signer, const IdentifiedAlgorithm& algorithm);

private:
    KeyChooser& keys_;
    const KeySet* fromInput_;
    Candidates withoutSubject_;
    bool followsChains_;
    StringCache<RestrictedKey> embeddedKeys_;
};

} // namespace sigmill
