#include "formats/dnssec/zone_records.h"

#include "formats/dnssec/owner_rules.h"
#include "syntax/dns/name.h"

namespace sigmill {

void ZoneRecords::addPiece(ZoneFile& file, std::size_t piece, const ZoneText::Range& range, PieceShare share) {
    // Fresh memory for each piece would cost more in page faults than parsing does.
    thread_local Zone zone;
    thread_local Zone loaded;
    file.read(piece, range, zone);
    zone.index();
    if (file.digest() != nullptr)
        file.digest()->add(zone);
    const ZoneOutline& outline = file.outline();
    std::optional<OwnerRules> rules;
    if (file.apex() != nullptr && !file.apex()->name.empty())
        rules.emplace(*file.apex(), *outline.owners, *outline.links);
    const auto takes = [&] { return !share.isForeign && (!share.ordinal || records_.takes((*share.ordinal)++)); };

    heldMessageBytes_ = 0;
    std::uint64_t hash = OwnerTable::allFlags;
    std::uint64_t flags = 0;
    const Zone* whole = nullptr;
    for (std::size_t index = 0; index < zone.size(); ++index) {
        const dns::ZoneRecord record = zone[index];
        const bool isBad = record.problem != dns::Problem::None;
        const bool isRecord = (isBad || record.type == dns::rrsigType) && !share.isForeign;
        std::optional<RecordSet> set = zone.setOf(index);
        bool startsOwner = rules && set && set->ownerLine() == record.line;
        if (!isRecord && !startsOwner)
            continue;
        throwIfStopped(records_.stop());
        if (set && set->ownerHash() != hash) {
            flags = outline.owners->flagsOf(hash = set->ownerHash());
            whole = nullptr;
        }
        if (set && (flags & OwnerTable::Scattered) != 0) {
            if (!isRecord && !file.scattered()->mayStartIn(hash, piece))
                continue;
            whole = whole != nullptr ? whole : &file.scattered()->load(hash, loaded);
            set = whole->find(record.owner, set->type());
            if (!set)
                throw Error(changedWhileRead(file.name()));
            startsOwner = rules && set->ownerLine() == record.line;
        }
        if (startsOwner)
            for (const ZoneFinding& finding : rules->judge(*set, flags))
                if (takes())
                    addFinding(finding);
        if (isRecord && !(isBad && set && set->reports(record)) && takes())
            addRecord(file, record, set);
    }
    // Of the shares that read this piece, one counts.
    const bool counts = !share.isForeign && (!share.ordinal || records_.options().shard.index == 1);
    if (rules && rules->unsignedRecords() > 0 && file.apex()->digests.empty() && counts)
        findings_.tally(PHRASE("core", "Records of delegations and glue in %1, which only a ZONEMD record would vouch "
                                       "for: %2"),
                        file.name(), rules->unsignedRecords());
}

void ZoneRecords::addLastFindings(ZoneFile& file, std::size_t firstBucket, std::size_t endBucket) {
    const ZoneApex& apex = *file.apex();
    for (std::size_t bucket = firstBucket; bucket < endBucket; ++bucket)
        for (const Nsec3Table::Link& link : file.outline().links->unmatched(bucket)) {
            std::string owner;
            dns::appendName(dns::hashedLabel(link.name), apex.name, owner);
            addFinding({link.line, std::move(owner), dns::nsec3Type, Reason::BrokenChain,
                        Note(PHRASE("core", "The zone lacks the name that this NSEC3 record stands for."))});
        }
    if (endBucket < file.outline().owners->bucketCount())
        return;
    for (const ZoneFinding& finding : apex.findings)
        addFinding(finding);
    const auto matches = [&](const ZoneApex::Zonemd& zonemd) {
        return asText(file.digest()->digest(zonemd.hash, records_.stop()).view()) == zonemd.digest;
    };
    // RFC 8976, 4: one match is enough.
    if (!apex.digests.empty() && std::ranges::none_of(apex.digests, matches))
        addFinding({apex.digests.front().line, apex.name, dns::zonemdType, Reason::Mismatch,
                    Note(PHRASE("core", "The zone's records do not have the digest that its ZONEMD record gives."))});
}

void ZoneRecords::addFinding(const ZoneFinding& finding) {
    id_.clear();
    if (!finding.owner.empty())
        id_ = dns::nameText(finding.owner) + ' ';
    records_.reject({finding.line, id_ += dns::typeText(finding.type)}, finding.reason, finding.detail);
}

void ZoneRecords::addRecord(ZoneFile& file, const dns::ZoneRecord& record, const std::optional<RecordSet>& set) {
    id_.clear();
    if (!record.owner.empty())
        dns::appendNameText(record.owner, id_);
    const std::size_t ownerSize = id_.size();
    std::string signer;
    RecordFields fields;
    Place place{record.line, id_};
    // Text that cannot be read is an error whatever the algorithm, so the family is known only after it.
    Family family = Family::Rsa;
    try {
        record.check();
        const Rrsig rrsig(record.data);
        place.id = id_.append(1, ' ').append(dns::typeText(rrsig.coveredType()));
        if (records_.options().keepFields) {
            signer = dns::nameText(rrsig.signer());
            fields = {signer, place.id.substr(0, ownerSize), rrsig.inception(), rrsig.expiration()};
            place.fields = &fields;
        }
        place.ifAccepted = rrsig.timeliness(records_.options().documentTime());
        set.value().check();
        const Algorithm algorithm = rrsig.algorithm();
        family = familyOf(algorithm.scheme);
        set.value().signedData(rrsig, file.outline().dnsClass, message_);
        if (!signsHash(algorithm.scheme))
            limitHeldMessages();
        records_.add({.place = place,
                      .signature = rrsig.signature(),
                      .ecdsaForm = SignatureForm::Fixed,
                      .content = asBytes(message_),
                      .algorithm = {algorithm.scheme,
                                    signsHash(algorithm.scheme) ? std::optional(algorithm.hash) : std::nullopt},
                      .keys = keysFor(file, rrsig)});
    } catch (const Error& error) {
        records_.reject(family, place, reasonOf(error), error.note());
    }
}

void ZoneRecords::limitHeldMessages() {
    constexpr std::size_t mostBytes = std::size_t{32} << 20;
    heldMessageBytes_ += message_.size();
    if (heldMessageBytes_ > mostBytes)
        throw Refusal(Reason::TooLarge,
                      Note(PHRASE("core", "This and the EdDSA signatures just before it sign more than %1 MiB."),
                           mostBytes >> 20));
}

/// Keys that are kept remember the algorithm that they permitted, which spares the builder most of its work.
ChosenKeys ZoneRecords::keysFor(ZoneFile& file, const Rrsig& rrsig) {
    const bool takesRevoked = keys_.mayAnnounceRevocation(rrsig, file.keys());
    rrsig.keyName(keyName_);
    keyName_ += takesRevoked ? '+' : '-';
    const auto choose = [&] { return keys_.choose(rrsig, takesRevoked, file.outline(), records_.keys()); };
    const std::vector<ChosenKey>& known = chosen_.get(keyName_, [&] {
        const ChosenKeys chosen = choose();
        return std::vector(chosen.begin(), chosen.end());
    });
    // Only the chooser's last call says why there is none.
    return known.empty() ? choose() : ChosenKeys(known);
}

} // namespace sigmill
