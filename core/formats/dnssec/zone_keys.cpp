#include "formats/dnssec/zone_keys.h"

#include "crypto/family.h"

#include <map>
#include <set>

namespace sigmill {
namespace {

/// Which keys count must be settled before any record reaches an engine, so these few signatures are checked here.
bool verifiesOnHost(const PublicKey& key, const Algorithm& algorithm, ByteView signature, ByteView message) {
    if (key.family() != familyOf(algorithm.scheme) || signature.size() != key.signatureSize() ||
        !key.isInRange(signature))
        return false;
    const auto verifier = familyRow(key.family()).openSslVerifier(key);
    const Digest digest = digestOf(algorithm.hash, message);
    return verifier->accepts(algorithm, signature, signsHash(algorithm.scheme) ? digest.view() : message);
}

} // namespace

void ZoneKeys::add(const Zone& zone, const std::stop_token& stop) {
    const auto heedStop = [&] {
        if (stop.stop_requested())
            throw Stopped();
    };
    std::map<std::uint32_t, ListedKey> usable;
    KeySetBuilder ownSoFar;
    for (std::uint32_t index = 0; index < zone.size(); ++index) {
        const dns::ZoneRecord record = zone[index];
        if (record.type != dns::dnskeyType || record.problem != dns::Problem::None)
            continue;
        heedStop();
        ListedKey listed;
        try {
            readDnskey(record, listed);
        } catch (const Error& error) {
            allSoFar_.passOver({.reason = reasonOf(error), .why = error.note()}, listed.names);
            continue;
        }
        allSoFar_.add(listed.key, listed.names, listed.restriction);
        if (loaded_ != nullptr) {
            ownSoFar.add(listed.key, listed.names, listed.restriction);
            usable.emplace(index, std::move(listed));
        }
    }
    if (usable.empty())
        return;

    const auto own = std::move(ownSoFar).finish();
    std::set<std::string_view> vouchedOwners;
    for (const std::uint32_t index : zone.claims()) {
        heedStop();
        if (vouchedOwners.contains(zone[index].owner) || !isSignedByLoadedKey(zone, index, *own))
            continue;
        vouchedOwners.insert(zone[index].owner);
        for (const std::uint32_t member : zone.recordSet(index))
            if (const auto listed = usable.find(member); listed != usable.end())
                vouchFor(listed->second);
    }
}

void ZoneKeys::finish() {
    all_ = std::move(allSoFar_).finish();
    vouched_ = std::move(vouchedSoFar_).finish();
}

/// Whether the record is a loaded key's RRSIG over the DNSKEY set of that key's own zone.
bool ZoneKeys::isSignedByLoadedKey(const Zone& zone, std::uint32_t index, const KeySet& own) const {
    const dns::ZoneRecord record = zone[index];
    if (record.problem != dns::Problem::None)
        return false;
    const Rrsig rrsig(record);
    if (rrsig.coveredType() != dns::dnskeyType || rrsig.signer() != record.owner)
        return false;
    const Candidates named = loaded_->named(NameKind::Signer, rrsig.keyName());
    std::vector<Candidate> signers(named.begin(), named.end());
    // A key that is loaded without a DNSKEY's name is known by its numbers.
    const Candidates inZone = named.empty() ? own.named(NameKind::Signer, rrsig.keyName()) : Candidates();
    for (const Candidate& candidate : inZone.first(std::min(inZone.size(), KeyChooser::maxCandidates)))
        if (const Candidate* same = loaded_->find(*own.key(candidate)))
            signers.push_back(*same);
    if (signers.empty())
        return false;
    try {
        const Algorithm algorithm = rrsig.algorithm();
        if (!options_.families[static_cast<std::size_t>(familyOf(algorithm.scheme))])
            return false;
        std::string message;
        zone.signedData(index, message);
        return std::ranges::any_of(signers, [&](const Candidate& signer) {
            return loaded_->permit(signer, algorithm) &&
                   verifiesOnHost(*loaded_->key(signer), algorithm, rrsig.signature(), asBytes(message));
        });
    } catch (const Error&) {
        return false;
    }
}

/// A key that is loaded too keeps the restrictions that it was loaded with.
void ZoneKeys::vouchFor(const ListedKey& listed) {
    const Candidate* same = loaded_->find(*listed.key);
    if (same == nullptr || !listed.restriction.verifies) {
        vouchedSoFar_.add(listed.key, listed.names, listed.restriction);
        return;
    }
    for (const Restriction& restriction : loaded_->restrictions(*same))
        vouchedSoFar_.add(listed.key, listed.names, restriction);
}

ChosenKeys ZoneKeys::choose(const Rrsig& rrsig, const Zone& zone, KeyChooser& keys) const {
    const std::string name = rrsig.keyName();
    for (const KeySet* set : {vouched_.get(), loaded_, all_.get()})
        if (const Candidates candidates = set != nullptr ? set->named(NameKind::Signer, name) : Candidates();
            !candidates.empty())
            return keys.from(*set, candidates, set == vouched_.get() ? Standing::Vouched : Standing::Unvouched);
    if (const PassedOverKey* unusable = all_->passedOver(name, NameKind::Signer))
        return keys.none(unusable->why, Reason::BadKey);
    if (const auto directive = zone.unfollowedDirective())
        return keys.none(Note(PHRASE("core", "The DNSKEY %1 may be behind the %2 on line %3, which is not followed."),
                              rrsig.keyLabel(), directive->data, directive->line));
    return keys.none(
        Note(PHRASE("core", "The DNSKEY %1 is neither in the input nor loaded with --keys."), rrsig.keyLabel()));
}

} // namespace sigmill
