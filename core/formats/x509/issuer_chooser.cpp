#include "formats/x509/issuer_chooser.h"

#include "base/byte_cursor.h"
#include "base/excerpt.h"
#include "input/trial.h"
#include "keys/curve_keys.h"
#include "keys/key_encodings.h"

#include <map>

namespace sigmill {
namespace {

/// One more than can be tried, which is enough for the chooser to refuse them.
constexpr std::size_t enoughIssuers = KeyChooser::maxCandidates + 1;

Family signersFamily(const IdentifiedAlgorithm& algorithm) {
    return familyOf(*algorithm.choice.scheme);
}

bool canSign(const PublicKey& key, const IdentifiedAlgorithm& algorithm) {
    return key.family() == signersFamily(algorithm) && (!algorithm.curve || key.curve().curve == algorithm.curve);
}

/// The length of the signature as a key that made it gives its own.
std::size_t signatureSizeOf(const X509Object& object, const IdentifiedAlgorithm& algorithm) {
    return signersFamily(algorithm) == Family::Ecdsa ? sizeOfDerSignature(object.signature) : object.signature.size();
}

Candidates signersNamed(const KeySet& set, NameKind kind, std::string_view name, const IdentifiedAlgorithm& algorithm) {
    const Candidates keys = set.ofFamily(set.named(kind, name), signersFamily(algorithm));
    return algorithm.curve ? set.onCurve(keys, *algorithm.curve) : keys;
}

/// The keys with the key identifier, and then those with the name. If that makes too many, those with both, or else
/// with the identifier.
std::vector<Candidate> issuersAmong(const KeySet& set, Candidates byId, Candidates byName) {
    std::vector<Candidate> issuers;
    const auto offer = [&](Candidates candidates, bool needsName) {
        for (auto next = candidates.begin(); next != candidates.end() && issuers.size() < enoughIssuers; ++next) {
            // The listing under the name has the restrictions of the certificate with that name.
            const Candidate* named = set.find(*next, byName);
            if ((named != nullptr || !needsName) &&
                std::ranges::find(issuers, next->key, &Candidate::key) == issuers.end())
                issuers.push_back(named != nullptr ? *named : *next);
        }
    };
    offer(byId, true);
    if (issuers.empty() || byId.size() + byName.size() < enoughIssuers)
        offer(byId, false);
    if (issuers.empty() || byId.size() + byName.size() < enoughIssuers)
        offer(byName, false);
    return issuers;
}

} // namespace

bool isSignedUnder(const X509Object& object, const PublicKey& key) {
    return isSignedBy(key, signatureAlgorithmOf(object.algorithm).choice, derFormOf(key), object.signature,
                      object.signedPart);
}

bool isSelfSigned(const X509Object& certificate, const PublicKey& key) try {
    return canonicalName(certificate.issuer) == canonicalName(certificate.subject) && isSignedUnder(certificate, key);
} catch (const Error&) {
    // An old root may have signed itself with MD5.
    return true;
}

std::vector<Candidate> keysWithoutSubject(const KeySet& loaded) {
    std::vector<Candidate> keys;
    std::map<std::pair<Family, std::size_t>, std::size_t> counts;
    for (const Candidate& candidate : loaded.bySize())
        if (const PublicKey& key = *loaded.key(candidate);
            !loaded.hasName(candidate, NameKind::Subject) &&
            ++counts[{key.family(), key.signatureSize()}] <= enoughIssuers)
            keys.push_back(candidate);
    return keys;
}

ChosenKeys IssuerChooser::choose(const X509Object& object, const IdentifiedAlgorithm& algorithm) {
    doubt_ = nullptr;
    if (object.kind == X509Object::Kind::Request)
        return chooseOwn(object, algorithm);
    identity_.clear();
    putValue(identity_, signatureSizeOf(object, algorithm));
    for (const ByteView part : {object.algorithm, object.issuer, object.authorityKeyId})
        putText(identity_, asText(part));
    const Issuer& issuer = issuers_.get(identity_, [&] { return find(object, algorithm); });
    // Devices sign their own certificates by the thousand, all under one name.
    if (issuer.candidates.size() == enoughIssuers && object.kind == X509Object::Kind::Certificate &&
        std::ranges::equal(object.subject, object.issuer))
        return chooseOwn(object, algorithm);
    const auto verifies = [&](const Candidate& one) { return isSignedUnder(object, *issuer.set->key(one)); };
    const bool isGuess = issuer.isDoubtful && issuer.missing.reason == Reason::UnknownKey && object.unusedBits == 0 &&
                         issuer.candidates.size() < enoughIssuers &&
                         (issuer.set != issuerKeys_.fromInput || keys_.loaded() == nullptr);
    if (issuer.candidates.empty() ||
        (issuer.isDoubtful && !isGuess && std::ranges::none_of(issuer.candidates, verifies)))
        return keys_.none(issuer.missing.why, issuer.missing.reason);
    doubt_ = isGuess ? &issuer.missing.why : nullptr;
    if (!issuer.chosen.empty())
        return issuer.chosen;
    const Standing standing = issuer.set == issuerKeys_.vouched ? Standing::Vouched : Standing::Unvouched;
    const ChosenKeys chosen = keys_.from(*issuer.set, issuer.candidates, standing);
    issuer.chosen.assign(chosen.begin(), chosen.end());
    const bool isNotLoaded = chosen.empty() && issuer.set != keys_.loaded() && issuer.candidates.size() < enoughIssuers;
    return isNotLoaded
               ? keys_.none(
                     Note(
                         PHRASE(
                             "core",
                             "The issuer %1 is in the input, but only loaded keys count. Add its certificate to --keys, or pass --chains."),
                         excerpt(shortName(object.issuer)))
                         .tagged(NoteTag::MissingKey))
               : chosen;
}

IssuerChooser::Issuer IssuerChooser::find(const X509Object& object, const IdentifiedAlgorithm& algorithm) const {
    const std::string name = canonicalName(object.issuer);
    const std::string shown = excerpt(shortName(object.issuer));
    const KeySet* loaded = keys_.loaded();
    const KeySet* vouched = issuerKeys_.vouched;
    const Candidates bareKeys =
        loaded != nullptr ? loaded->ofFamily(issuerKeys_.withoutSubject, signersFamily(algorithm)) : Candidates();
    const auto sets =
        vouched != nullptr
            ? std::array{vouched, loaded}
            : std::array{loaded, loaded == nullptr || !bareKeys.empty() ? issuerKeys_.fromInput : nullptr};
    std::optional<Issuer> namesake;
    for (const KeySet* set : sets) {
        if (set == nullptr)
            continue;
        const Candidates byId = signersNamed(*set, NameKind::KeyId, asText(object.authorityKeyId), algorithm);
        Issuer issuer{set, issuersAmong(*set, byId, signersNamed(*set, NameKind::Subject, name, algorithm))};
        if (prefersKeyIds_ && !byId.empty())
            std::erase_if(issuer.candidates, [&](const Candidate& one) { return set->find(one, byId) == nullptr; });
        if (issuer.candidates.empty())
            continue;
        issuer.isDoubtful = byId.empty() && !object.authorityKeyId.empty() &&
                            std::ranges::all_of(issuer.candidates, [&](const Candidate& one) {
                                return set->hasName(one, NameKind::KeyId);
                            });
        if (!issuer.isDoubtful)
            return issuer;
        issuer.missing.why =
            Note(PHRASE("core", "The key %2 of the issuer %1 was not found, only another key of that name. "
                                "Load the right certificate with --keys."),
                 shown, excerpt(toHex(object.authorityKeyId)));
        if (!namesake)
            namesake = std::move(issuer);
    }
    if (namesake)
        return *namesake;

    Issuer issuer{loaded};
    if (vouched != nullptr && vouched->passedOver(asText(object.authorityKeyId), NameKind::KeyId) != nullptr) {
        issuer.missing = notVouched(object, algorithm);
        return issuer;
    }
    for (const Candidate& candidate : bareKeys)
        if (const PublicKey& key = *loaded->key(candidate);
            key.signatureSize() == signatureSizeOf(object, algorithm) && canSign(key, algorithm))
            issuer.candidates.push_back(candidate);
    if (vouched != nullptr) {
        // In a chain most issuers are not the loaded key, so its refusal shows nothing.
        issuer.isDoubtful = !object.authorityKeyId.empty();
        issuer.missing = notVouched(object, algorithm);
        return issuer;
    }
    issuer.missing.why =
        Note(loaded == nullptr
                 ? PHRASE("core", "The issuer %1 was not found. Load its certificate with --keys.")
                 : PHRASE("core", "The issuer %1 is not loaded. Add its certificate to --keys, even if it is "
                                  "in the input: only loaded keys count, unless you pass --chains."),
             shown)
            .tagged(NoteTag::MissingKey);
    for (const KeySet* set : sets)
        if (const PassedOverKey* unusable = set != nullptr ? set->passedOver(name, NameKind::Subject) : nullptr)
            issuer.missing = missingFor(*unusable, signersFamily(algorithm));
    return issuer;
}

MissingKey IssuerChooser::notVouched(const X509Object& object, const IdentifiedAlgorithm& algorithm) const {
    const std::string name = canonicalName(object.issuer);
    const std::string shown = excerpt(shortName(object.issuer));
    if (const PassedOverKey* unusable = keys_.loaded()->passedOver(name, NameKind::Subject))
        return missingFor(*unusable, signersFamily(algorithm));
    const PassedOverKey* ca = issuerKeys_.vouched->passedOver(asText(object.authorityKeyId), NameKind::KeyId);
    ca = ca != nullptr ? ca : issuerKeys_.vouched->passedOver(name, NameKind::Subject);
    if (ca != nullptr && ca->reason != Reason::UnknownKey)
        return missingFor(*ca, signersFamily(algorithm));
    return {.why =
                Note(ca != nullptr
                         ? PHRASE("core", "The certificate of the issuer %1 is not valid under a key that counts.")
                         : PHRASE("core", "The issuer %1 is not loaded, and the input has no CA certificate for it."),
                     shown)
                    .tagged(NoteTag::MissingKey)};
}

ChosenKeys IssuerChooser::chooseOwn(const X509Object& object, const IdentifiedAlgorithm& algorithm) {
    try {
        const auto [key, restriction] = keyFromKeyInfo(object.keyInfo);
        if (canSign(*key, algorithm))
            return keys_.own(key, {}, restriction);
        return keys_.none(
            Note(PHRASE("core", "Its own key is of the kind %1, which does not make such signatures."), key->title()),
            Reason::BadKey);
    } catch (const Error& error) {
        if (reasonOf(error) == Reason::Malformed)
            throw;
        const MissingKey missing =
            missingFor({.reason = reasonOf(error), .why = error.note()}, signersFamily(algorithm));
        return keys_.none(missing.why, missing.reason == Reason::NotRsa ? Reason::NotRsa : Reason::BadKey);
    }
}

} // namespace sigmill
