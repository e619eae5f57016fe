#include "formats/dnssec/zone_keys.h"

#include "input/trial.h"
#include "syntax/dns/name.h"

namespace sigmill {
namespace {

/// The set's listing of the key under that signer's name, or null.
const Candidate* listedAs(const KeySet* set, const PublicKey& key, std::string_view name) {
    const Candidates named = set != nullptr ? set->named(NameKind::Signer, name) : Candidates();
    const Candidate* same = named.empty() ? nullptr : set->find(key);
    return same != nullptr ? set->find(*same, named) : nullptr;
}

/// A key that was loaded as a DNSKEY counts for its own zone alone. Any other is known by its numbers.
const Candidate* loadedFor(const KeySet& loaded, const PublicKey& key, std::string_view zone) {
    const Candidate* same = loaded.find(key);
    return same == nullptr || !loaded.hasName(*same, NameKind::Signer) ? same : listedAs(&loaded, key, zone);
}

bool hasSignerName(const ListedKey& listed, std::string_view name) {
    return std::ranges::any_of(listed.names,
                               [&](const KeyName& one) { return one.kind == NameKind::Signer && one.text == name; });
}

} // namespace

FileKeys::FileKeys(const ZoneOutline& outline, const ReadOptions& options, const std::stop_token& stop) {
    const Zone& zone = outline.held;
    const KeySet* loaded = options.keys.get();
    for (std::uint32_t index = 0; index < zone.size(); ++index) {
        const auto set = zone.setOf(index);
        if (!set || set->type() != dns::dnskeyType || set->members().empty() || set->members().front() != index)
            continue;
        const std::size_t start = keys_.size();
        for (const std::uint32_t member : set->members()) {
            throwIfStopped(stop);
            Key key;
            try {
                readDnskey(zone[member], key.listed);
            } catch (const Error& error) {
                const auto name = std::ranges::find(key.listed.names, NameKind::Signer, &KeyName::kind);
                if (name != key.listed.names.end())
                    unusable_.try_emplace(name->text, PassedOverKey{.reason = reasonOf(error), .why = error.note()});
                continue;
            }
            key.isAnchored = loaded != nullptr && !loaded->digests().empty() &&
                             std::ranges::any_of(digestsOfDnskey(zone[member]),
                                                 [&](const std::string& ds) { return loaded->digests().contains(ds); });
            key.isVouched = key.isAnchored;
            keys_.push_back(std::move(key));
        }
        if (loaded != nullptr)
            vouch(*set, std::span(keys_).subspan(start), outline, options, stop);
    }
}

/// RFC 4035, 5.2: a set counts if a loaded or anchored key of its own zone signs it, within the RRSIG's period.
/// That must be settled before any record reaches an engine, so OpenSSL checks these few signatures here.
void FileKeys::vouch(const RecordSet& set, std::span<Key> keys, const ZoneOutline& outline, const ReadOptions& options,
                     const std::stop_token& stop) {
    const KeySet& loaded = *options.keys;
    const std::string_view zone = set.owner();
    const std::string revoked = revokedName(zone);
    const auto countsAlready = [&](const Key& key) {
        return (key.isAnchored || loadedFor(loaded, *key.listed.key, zone) != nullptr) &&
               !hasSignerName(key.listed, revoked);
    };
    const auto vouchForAll = [&] {
        for (Key& key : keys)
            key.isVouched = true;
    };
    if (std::ranges::all_of(keys, countsAlready))
        return vouchForAll();
    const auto isRevoked = [&](const PublicKey& key) {
        return listedAs(&loaded, key, revoked) != nullptr || std::ranges::any_of(keys, [&](const Key& one) {
                   return hasSignerName(one.listed, revoked) && *one.listed.key == key;
               });
    };
    std::string message;
    const auto isRight = [&](const Rrsig& rrsig) {
        const Algorithm algorithm = rrsig.algorithm();
        if (!options.families[static_cast<std::size_t>(familyOf(algorithm.scheme))])
            return false;
        set.signedData(rrsig, outline.dnsClass, message);
        std::size_t tries = 0;
        const auto verifies = [&](const PublicKey& key) {
            return ++tries <= KeyChooser::maxCandidates && !isRevoked(key) &&
                   isSignedBy(key, {algorithm.scheme, algorithm.hash}, SignatureForm::Fixed, rrsig.signature(),
                              asBytes(message));
        };
        const std::string name = rrsig.keyName();
        const Candidates named = loaded.named(NameKind::Signer, name);
        return std::ranges::any_of(
                   named,
                   [&](const Candidate& one) { return loaded.permit(one, algorithm) && verifies(*loaded.key(one)); }) ||
               std::ranges::any_of(keys, [&](const Key& one) {
                   if (!one.listed.restriction.verifies || !hasSignerName(one.listed, name))
                       return false;
                   const Candidate* same = loadedFor(loaded, *one.listed.key, zone);
                   return (one.isAnchored || (same != nullptr && loaded.permit(*same, algorithm))) &&
                          verifies(*one.listed.key);
               });
    };
    for (const std::uint32_t signature : set.signatures()) {
        throwIfStopped(stop);
        const Rrsig rrsig(set.dataOf(signature));
        try {
            if (!isRight(rrsig))
                continue;
        } catch (const Error&) {
            // The RRSIG's own record reports it.
            continue;
        }
        if (rrsig.timeliness(options.documentTime()) != Reason::None) {
            untimelySets_.emplace(zone);
            continue;
        }
        vouchedSets_.emplace(zone);
        return vouchForAll();
    }
}

void ZoneKeys::add(FileKeys& file) {
    for (const auto& [listed, isAnchored, isVouched] : std::exchange(file.keys_, {})) {
        allSoFar_.add(listed.key, listed.names, listed.restriction);
        if (!isVouched)
            continue;
        // A key that is loaded too keeps the restrictions that it was loaded with.
        const Candidate* same = listed.restriction.verifies ? loaded_->find(*listed.key) : nullptr;
        for (const Restriction& restriction :
             same != nullptr ? loaded_->restrictions(*same) : std::span(&listed.restriction, 1))
            vouchedSoFar_.add(listed.key, listed.names, restriction);
    }
    for (auto& [name, unusable] : std::exchange(file.unusable_, {}))
        allSoFar_.passOver(std::move(unusable), std::array{KeyName{NameKind::Signer, name}});
    untimelySets_.merge(file.untimelySets_);
}

void ZoneKeys::finish() {
    all_ = std::move(allSoFar_).finish();
    vouched_ = std::move(vouchedSoFar_).finish();
}

/// The flag changes a key's tag. A corpus may hold signatures from before that, under the tag without it.
bool ZoneKeys::isRevoked(const PublicKey& key, const Rrsig& rrsig) const {
    return listedAs(loaded_, key, revokedName(rrsig.signer())) != nullptr ||
           listedAs(all_.get(), key,
                    revokedName(options_.signaturesOnly ? rrsig.keyName() : std::string(rrsig.signer()))) != nullptr;
}

ChosenKeys ZoneKeys::chooseFrom(const KeySet& set, Candidates named, const Rrsig& rrsig, bool takesRevoked,
                                KeyChooser& keys) const {
    std::vector<Candidate> candidates;
    Note whyNot;
    Reason reason = Reason::UnknownKey;
    for (const Candidate& candidate : named.first(std::min(named.size(), KeyChooser::maxCandidates + 1))) {
        const PublicKey& key = *set.key(candidate);
        const bool announces = takesRevoked && listedAs(&set, key, revokedName(rrsig.keyName())) != nullptr;
        if (!announces && isRevoked(key, rrsig)) {
            whyNot = Note(PHRASE("core", "The DNSKEY %1 is revoked."), rrsig.keyLabel()).tagged(NoteTag::MissingKey);
            reason = Reason::Revoked;
        } else if (&set != all_.get() || loaded_ == nullptr || loadedFor(*loaded_, key, rrsig.signer()) != nullptr) {
            candidates.push_back(candidate);
        } else if (reason != Reason::Revoked) {
            whyNot = Note(loaded_->find(key) != nullptr ? PHRASE("core", "The key of %1 is loaded for another zone.")
                          : untimelySets_.contains(rrsig.signer())
                              ? PHRASE("core", "The DNSKEY %1 is in a set whose RRSIG has expired or is not yet valid.")
                              : PHRASE("core", "The DNSKEY %1 is not loaded, nor in a set that a loaded key signed."),
                          rrsig.keyLabel())
                         .tagged(NoteTag::MissingKey);
        }
    }
    if (candidates.empty())
        return keys.none(whyNot, reason);
    return keys.from(set, candidates, &set == vouched_.get() ? Standing::Vouched : Standing::Unvouched);
}

ChosenKeys ZoneKeys::choose(const Rrsig& rrsig, bool takesRevoked, const ZoneOutline& outline, KeyChooser& keys) const {
    const std::string name = rrsig.keyName();
    for (const KeySet* set : {vouched_.get(), loaded_, all_.get()})
        if (const Candidates named = set != nullptr ? set->named(NameKind::Signer, name) : Candidates(); !named.empty())
            return chooseFrom(*set, named, rrsig, takesRevoked, keys);
    if (const PassedOverKey* unusable = all_->passedOver(name, NameKind::Signer))
        return keys.none(unusable->why, Reason::BadKey);
    if (!outline.directive.empty())
        return keys.none(Note(PHRASE("core", "The DNSKEY %1 may be behind the %2 on line %3, which is not followed."),
                              rrsig.keyLabel(), outline.directive, outline.directiveLine)
                             .tagged(NoteTag::MissingKey));
    return keys.none(
        Note(PHRASE("core", "The DNSKEY %1 is neither in the input nor loaded with --keys."), rrsig.keyLabel())
            .tagged(NoteTag::MissingKey));
}

} // namespace sigmill
