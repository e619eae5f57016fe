#include "formats/dnssec/zone_keys.h"

#include "crypto/bignum.h"
#include "crypto/rsa/padding.h"

#include <set>

namespace sigmill {
namespace {

/// The key is null if it cannot be used, and `unusable` then says why.
ListedKey dnskeyOf(const ZoneRecord& record, PassedOverKey& unusable) {
    ListedKey listed;
    try {
        readDnskey(record, listed);
    } catch (const Error& error) {
        unusable = {.reason = reasonOf(error), .why = error.note()};
    }
    return listed;
}

/// Which keys count must be settled before any record reaches an engine, so these few signatures are checked here.
bool verifiesOnHost(const RsaKey& key, const Algorithm& algorithm, ByteView signature, ByteView digest) {
    return signature.size() == key.size() && std::ranges::lexicographical_compare(signature, key.modulus()) &&
           blockMatches(key, algorithm, recoverBlock(key, signature), digest);
}

} // namespace

ZoneKeys::ZoneKeys(const Zone& zone, const KeySet* loaded, const std::stop_token& stop) : loaded_(loaded) {
    KeySetBuilder all;
    // The first record of each DNSKEY set.
    std::set<std::uint32_t> sets;
    PassedOverKey unusable;
    for (std::size_t index = 0; index < zone.size(); ++index) {
        const ZoneRecord record = zone[index];
        if (record.type != dnskeyType || record.problem != ZoneRecord::Problem::None)
            continue;
        if (stop.stop_requested())
            throw Stopped();
        sets.insert(zone.recordSet(record, dnskeyType).front());
        if (const ListedKey listed = dnskeyOf(record, unusable); listed.key)
            all.add(listed.key, listed.names, listed.restriction);
        else
            all.passOver(unusable, listed.names);
    }
    all_ = std::move(all).finish();

    KeySetBuilder vouched;
    for (const std::uint32_t first : sets) {
        const auto vouches = [&](std::uint32_t index) {
            if (stop.stop_requested())
                throw Stopped();
            return isSignedByLoadedKey(zone, zone[index]);
        };
        if (loaded_ == nullptr || std::ranges::none_of(zone.recordSet(zone[first], rrsigType), vouches))
            continue;
        for (const std::uint32_t index : zone.recordSet(zone[first], dnskeyType))
            if (const ListedKey listed = dnskeyOf(zone[index], unusable); listed.key)
                vouchFor(listed, vouched);
    }
    vouched_ = std::move(vouched).finish();
}

bool ZoneKeys::isSignedByLoadedKey(const Zone& zone, const ZoneRecord& record) const {
    try {
        const Rrsig rrsig(record);
        if (rrsig.coveredType() != dnskeyType || rrsig.signer() != record.owner)
            return false;
        const Candidates named = loaded_->named(NameKind::Signer, rrsig.keyName());
        std::vector<Candidate> signers(named.begin(), named.end());
        for (const Candidate& candidate : all_->named(NameKind::Signer, rrsig.keyName()))
            if (const Candidate* same = loaded_->find(*all_->key(candidate)); same != nullptr && named.empty())
                signers.push_back(*same);
        if (signers.empty())
            return false;
        const Algorithm algorithm{.hash = rrsig.hash(), .mgf1 = rrsig.hash()};
        const Digest digest = digestOf(algorithm.hash, asBytes(zone.signedData(record, rrsig)));
        return std::ranges::any_of(signers, [&](const Candidate& signer) {
            return loaded_->permit(signer, algorithm) &&
                   verifiesOnHost(loaded_->key(signer)->rsa(), algorithm, rrsig.signature(), digest.view());
        });
    } catch (const Error&) {
        return false;
    }
}

/// A key that is loaded too keeps the restrictions that it was loaded with.
void ZoneKeys::vouchFor(const ListedKey& listed, KeySetBuilder& vouched) const {
    const Candidate* same = loaded_->find(*listed.key);
    if (same == nullptr || !listed.restriction.verifies) {
        vouched.add(listed.key, listed.names, listed.restriction);
        return;
    }
    for (const Restriction& restriction : loaded_->restrictions(*same))
        vouched.add(listed.key, listed.names, restriction);
}

ChosenKeys ZoneKeys::choose(const Rrsig& rrsig, KeyChooser& keys) const {
    const std::string name = rrsig.keyName();
    for (const KeySet* set : {vouched_.get(), loaded_, all_.get()})
        if (const Candidates candidates = set != nullptr ? set->named(NameKind::Signer, name) : Candidates();
            !candidates.empty())
            return keys.from(*set, candidates, set == vouched_.get() ? Standing::Vouched : Standing::Unvouched);
    if (const PassedOverKey* unusable = all_->passedOver(name, NameKind::Signer))
        return keys.none(unusable->why, Reason::BadKey);
    return keys.none(
        Note(PHRASE("core", "The DNSKEY %1 is neither in the file nor loaded with --keys."), rrsig.keyLabel()));
}

} // namespace sigmill
