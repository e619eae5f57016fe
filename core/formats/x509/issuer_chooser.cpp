#include "formats/x509/issuer_chooser.h"

#include "base/excerpt.h"
#include "keys/key_encodings.h"

namespace sigmill {
namespace {

/// One more than can be tried, which is enough for the chooser to refuse them.
constexpr std::size_t enoughIssuers = KeyChooser::maxCandidates + 1;

/// The keys with the key identifier, and then those with the name. If that makes too many, those with both, or else
/// with the identifier. Each list is in the order of its keys.
std::vector<Candidate> issuersIn(const KeySet& set, std::string_view name, ByteView keyId) {
    const Candidates byId = set.named(NameKind::KeyId, asText(keyId));
    const Candidates byName = set.named(NameKind::Subject, name);
    std::vector<Candidate> issuers;
    const auto offer = [&](Candidates candidates, bool needsName) {
        for (auto next = candidates.begin(); next != candidates.end() && issuers.size() < enoughIssuers; ++next) {
            // The listing under the name has the restrictions of the certificate with that name.
            const auto named = std::ranges::lower_bound(byName, next->key, {}, &Candidate::key);
            const bool hasName = named != byName.end() && named->key == next->key;
            if ((hasName || !needsName) && std::ranges::find(issuers, next->key, &Candidate::key) == issuers.end())
                issuers.push_back(hasName ? *named : *next);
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

std::vector<Candidate> keysWithoutSubject(const KeySet& loaded) {
    std::vector<Candidate> keys;
    std::vector<std::size_t> countBySize(RsaKey::maxBits / 8 + 1);
    for (const Candidate& candidate : loaded.all())
        if (!loaded.hasName(candidate, NameKind::Subject) &&
            ++countBySize[loaded.key(candidate)->signatureSize()] <= enoughIssuers)
            keys.push_back(candidate);
    return keys;
}

ChosenKeys IssuerChooser::choose(const X509Object& object, std::string_view label) {
    // A request needs no loaded key, so one that is labelled as a certificate must not count as valid.
    if (object.kind == X509Object::Kind::Request)
        return chooseOwn(object,
                         label.empty() || label.ends_with("REQUEST") ? Standing::Requester : Standing::Unvouched);
    identity_ = std::to_string(object.signature.size()) + ' ' + std::to_string(object.issuer.size()) + ' ';
    identity_.append(asText(object.issuer)).append(asText(object.authorityKeyId));
    const Issuer& issuer = issuers_.get(identity_, [&] { return find(object); });
    if (issuer.candidates.empty())
        return keys_.none(issuer.missing.why, issuer.missing.reason);
    // Devices sign their own certificates by the thousand, all under one name.
    if (issuer.candidates.size() == enoughIssuers && object.kind == X509Object::Kind::Certificate &&
        std::ranges::equal(object.subject, object.issuer))
        return chooseOwn(object, Standing::Unvouched);
    return keys_.from(*issuer.set, issuer.candidates);
}

IssuerChooser::Issuer IssuerChooser::find(const X509Object& object) const {
    const std::string name = canonicalName(object.issuer);
    const std::array sets{keys_.loaded(), fromInput_};
    for (const KeySet* set : sets)
        if (set != nullptr)
            if (auto candidates = issuersIn(*set, name, object.authorityKeyId); !candidates.empty())
                return {set, std::move(candidates)};

    Issuer issuer{keys_.loaded()};
    for (const Candidate& candidate : withoutSubject_)
        if (issuer.set->key(candidate)->signatureSize() == object.signature.size())
            issuer.candidates.push_back(candidate);
    issuer.missing.why = Note(PHRASE("core", "The issuer %1 was not found. Load its certificate with --keys."),
                              excerpt(shortName(object.issuer)));
    for (const KeySet* set : sets)
        if (const PassedOverKey* unusable = set != nullptr ? set->passedOver(name, NameKind::Subject) : nullptr)
            issuer.missing = {unusable->reason == Reason::NotRsa ? Reason::UnknownKey : Reason::BadKey, unusable->why};
    return issuer;
}

ChosenKeys IssuerChooser::chooseOwn(const X509Object& object, Standing standing) {
    try {
        const auto [key, restriction] = keyFromKeyInfo(object.keyInfo);
        return keys_.own(key, {}, restriction, standing);
    } catch (const Refusal& unusable) {
        // The signature claims to be RSA, so the record is not skipped for its key.
        return keys_.none(unusable.note(), Reason::BadKey);
    }
}

} // namespace sigmill
