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

void ZoneKeys::add(const ZoneOutline& outline, const std::stop_token& stop) {
    const Zone& zone = outline.apex;
    const auto heedStop = [&] {
        if (stop.stop_requested())
            throw Stopped();
    };
    std::map<std::uint32_t, ListedKey> usable;
    KeySetBuilder ownSoFar;
    KeySetBuilder anchoredSoFar;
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
        if (loaded_ == nullptr)
            continue;
        ownSoFar.add(listed.key, listed.names, listed.restriction);
        if (isAnchored(record)) {
            anchoredSoFar.add(listed.key, listed.names, listed.restriction);
            vouchFor(listed);
        }
        usable.emplace(index, std::move(listed));
    }
    if (usable.empty())
        return;

    const auto own = std::move(ownSoFar).finish();
    const auto anchored = std::move(anchoredSoFar).finish();
    std::set<std::string_view> vouchedOwners;
    for (std::uint32_t index = 0; index < zone.size(); ++index) {
        heedStop();
        if (vouchedOwners.contains(zone[index].owner) || !isSignedByLoadedKey(outline, index, *own, *anchored))
            continue;
        vouchedOwners.insert(zone[index].owner);
        const RecordSet set = zone.setOf(index).value();
        for (const std::uint32_t member : set.members())
            if (const auto listed = usable.find(member); listed != usable.end())
                vouchFor(listed->second);
    }
}

void ZoneKeys::finish() {
    all_ = std::move(allSoFar_).finish();
    vouched_ = std::move(vouchedSoFar_).finish();
}

bool ZoneKeys::isAnchored(const dns::ZoneRecord& dnskey) const {
    return !loaded_->digests().empty() &&
           std::ranges::any_of(digestsOfDnskey(dnskey),
                               [this](const std::string& digest) { return loaded_->digests().contains(digest); });
}

/// Whether the record is an RRSIG over the DNSKEY set of its signer's own zone, by a loaded or an anchored key.
bool ZoneKeys::isSignedByLoadedKey(const ZoneOutline& outline, std::uint32_t index, const KeySet& own,
                                   const KeySet& anchored) const {
    const dns::ZoneRecord record = outline.apex[index];
    if (record.problem != dns::Problem::None || record.type != dns::rrsigType)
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
    const Candidates byDigest = anchored.named(NameKind::Signer, rrsig.keyName());
    if (signers.empty() && byDigest.empty())
        return false;
    try {
        const Algorithm algorithm = rrsig.algorithm();
        if (!options_.families[static_cast<std::size_t>(familyOf(algorithm.scheme))])
            return false;
        std::string message;
        outline.apex.setOf(index).value().signedData(rrsig, outline.dnsClass, message);
        const auto oneVerifies = [&](const KeySet& set, Candidates candidates) {
            return std::ranges::any_of(candidates, [&](const Candidate& signer) {
                return set.permit(signer, algorithm) &&
                       verifiesOnHost(*set.key(signer), algorithm, rrsig.signature(), asBytes(message));
            });
        };
        return oneVerifies(*loaded_, signers) || oneVerifies(anchored, byDigest);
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

ChosenKeys ZoneKeys::choose(const Rrsig& rrsig, const ZoneOutline& outline, KeyChooser& keys) const {
    const std::string name = rrsig.keyName();
    for (const KeySet* set : {vouched_.get(), loaded_, all_.get()})
        if (const Candidates candidates = set != nullptr ? set->named(NameKind::Signer, name) : Candidates();
            !candidates.empty())
            return keys.from(*set, candidates, set == vouched_.get() ? Standing::Vouched : Standing::Unvouched);
    if (const PassedOverKey* unusable = all_->passedOver(name, NameKind::Signer))
        return keys.none(unusable->why, Reason::BadKey);
    if (!outline.directive.empty())
        return keys.none(Note(PHRASE("core", "The DNSKEY %1 may be behind the %2 on line %3, which is not followed."),
                              rrsig.keyLabel(), outline.directive, outline.directiveLine));
    return keys.none(
        Note(PHRASE("core", "The DNSKEY %1 is neither in the input nor loaded with --keys."), rrsig.keyLabel()));
}

} // namespace sigmill
