#include "formats/dnssec/owner_rules.h"

#include "syntax/dns/name.h"

namespace sigmill {

OwnerRules::OwnerRules(const ZoneApex& apex, const OwnerTable& names, const Nsec3Table& links)
    : apex_(apex), names_(names), links_(links),
      hidesAll_((names.flagsOf(OwnerTable::hashOf(apex.name)) & OwnerTable::HasDname) != 0),
      provenParents_(apex.nsec3Chains.size(), apex.name) {}

void OwnerRules::report(const RecordSet& set, Reason reason, Note detail) {
    findings_.push_back({set.line(), std::string(name_), set.type(), reason, std::move(detail)});
}

std::span<const ZoneFinding> OwnerRules::judge(const RecordSet& anySet, std::uint64_t flags) {
    findings_.clear();
    sets_.clear();
    name_ = anySet.owner();
    const bool isInZone = dns::isWithin(name_, apex_.name);
    for (std::optional<RecordSet> set = anySet.first(); set; set = set->next()) {
        // RRSIGs that cannot be read make a set of their own.
        if (!set->exists() || set->type() == dns::rrsigType)
            continue;
        if (!isInZone)
            report(*set, Reason::Unsigned,
                   Note(PHRASE("core", "The name is outside the file's zone, %1 Give each zone a file of its own, or "
                                       "use --signatures-only."),
                        dns::nameText(apex_.name)));
        else if (set->type() == dns::nsec3Type)
            judgeNsec3(*set);
        else
            sets_.push_back(*set);
    }
    if (!sets_.empty())
        judgeData(flags);
    return findings_;
}

/// Whether a delegation or a DNAME is above the name (RFC 4035, 2.2; RFC 6672, 2.4).
bool OwnerRules::isHidden(std::string_view name) const {
    if (name == apex_.name)
        return false;
    while ((name = dns::parentOf(name)).size() > apex_.name.size())
        if ((names_.flagsOf(OwnerTable::hashOf(name)) & (OwnerTable::HasNs | OwnerTable::HasDname)) != 0)
            return true;
    return hidesAll_;
}

void OwnerRules::judgeData(std::uint64_t flags) {
    constexpr std::uint16_t keyType = 25;
    const bool isApex = name_ == apex_.name;
    const bool hidden = isHidden(name_);
    const bool isDelegation = !isApex && (flags & OwnerTable::HasNs) != 0;
    const auto excludesAlias = [](const RecordSet& set) {
        return set.type() != dns::cnameType && set.type() != dns::nsecType && set.type() != keyType;
    };
    std::optional<RecordSet> nsec;
    bool isSigned = false;
    types_.clear();
    for (const RecordSet& set : sets_) {
        const std::uint16_t type = set.type();
        if (type == dns::soaType && !isApex)
            report(set, Reason::BrokenChain,
                   Note(PHRASE("core", "A second zone starts here. Give each zone a file of its own, or use "
                                       "--signatures-only.")));
        // RFC 2181, 10.1; RFC 4035, 2.5.
        if (type == dns::cnameType && (set.members().size() > 1 || std::ranges::any_of(sets_, excludesAlias)))
            report(set, Reason::Malformed, Note(PHRASE("core", "A name with a CNAME record may have no other data.")));
        if (type == dns::nsecType && hidden)
            report(set, Reason::BrokenChain,
                   Note(PHRASE("core", "The name is below a delegation or a DNAME, and yet in the NSEC chain.")));
        const bool isAuthoritative = !hidden && (!isDelegation || type == dns::dsType || type == dns::nsecType);
        if (isAuthoritative)
            judgeSignatures(set);
        else
            unsignedRecords_ += set.members().size();
        if (type == dns::nsecType)
            nsec = set;
        else if (isAuthoritative || type == dns::nsType)
            types_.push_back(type);
        isSigned |= isAuthoritative && type != dns::nsecType;
    }
    if (hidden)
        return;
    if (isSigned)
        types_.push_back(dns::rrsigType);
    for (std::size_t chain = 0; chain < apex_.nsec3Chains.size(); ++chain)
        judgeHashedName(chain, isDelegation && !isSigned);
    if (!isSigned)
        types_.push_back(dns::rrsigType);
    types_.push_back(dns::nsecType);
    if (apex_.hasNsecChain)
        judgeNsec(nsec, flags);
}

/// RFC 4035, 2.2.
void OwnerRules::judgeSignatures(const RecordSet& set) {
    if (!set.isReadable())
        return;
    if (set.signatures().empty())
        return report(set, Reason::Unsigned, Note(PHRASE("core", "The set has no RRSIG.")));
    const unsigned labels = dns::labelCount(name_) - (name_.starts_with("\1*") ? 1 : 0);
    const bool isKeySet = set.type() == dns::dnskeyType && name_ == apex_.name;
    std::bitset<256> missing = apex_.algorithms;
    bool hasOtherTtl = false;
    bool hasWildcard = false;
    for (const std::uint32_t signature : set.signatures()) {
        const Rrsig rrsig(set.dataOf(signature));
        const unsigned algorithm = rrsig.algorithmNumber();
        const auto hasKey = [&](bool isEntryPoint) {
            return std::ranges::binary_search(apex_.keys, ZoneApex::Key{algorithm, rrsig.keyTag(), isEntryPoint});
        };
        hasOtherTtl |= rrsig.originalTtl() != set.ttl();
        hasWildcard |= rrsig.labels() < labels;
        // As in dnssec-verify, a key-signing key signs the DNSKEY set where there is one.
        if (rrsig.signer() == apex_.name && rrsig.labels() >= labels &&
            ((hasKey(false) && !(isKeySet && apex_.entryAlgorithms[algorithm])) || hasKey(true)))
            missing.reset(algorithm);
    }
    if (hasOtherTtl)
        report(set, Reason::Mismatch, Note(PHRASE("core", "The set's TTL is not the one that its RRSIG signs.")));
    if (missing.none())
        return;
    std::size_t algorithm = 0;
    while (!missing[algorithm])
        ++algorithm;
    report(set, Reason::Unsigned,
           hasWildcard ? Note(PHRASE("core", "The set's RRSIG was made for a wildcard, and not for this name."))
           : isKeySet
               ? Note(PHRASE("core", "The set has no RRSIG by a key-signing key of algorithm %1."), algorithm)
               : Note(PHRASE("core", "The set has no RRSIG by a key of the zone with algorithm %1."), algorithm));
}

std::string_view OwnerRules::bitmaps() {
    std::ranges::sort(types_);
    bitmaps_.clear();
    dns::putTypeBitmaps(bitmaps_, types_);
    return bitmaps_;
}

/// RFC 4035, 2.3. If each name has one link out and one in, the links make cycles. Each cycle has a link that does not
/// ascend, and only the one to the apex may. So there is one cycle, in order.
void OwnerRules::judgeNsec(const std::optional<RecordSet>& nsec, std::uint64_t flags) {
    if (!nsec)
        return report(sets_.front(), Reason::BrokenChain, Note(PHRASE("core", "The name has no NSEC record.")));
    if (!nsec->isReadable())
        return;
    const auto breaks = [&](Note detail) { report(*nsec, Reason::BrokenChain, std::move(detail)); };
    if (nsec->members().size() > 1)
        return breaks(Note(PHRASE("core", "The name has more than one NSEC record.")));
    const std::string_view data = nsec->dataOf(nsec->members().front());
    dns::lowerCaseName(next_ = data.substr(0, dns::nameSize(data)));
    if (data.substr(next_.size()) != bitmaps())
        breaks(Note(PHRASE("core", "The name's types are not those that its NSEC record lists.")));
    if ((flags & OwnerTable::IsLinked) == 0)
        breaks(Note(PHRASE("core", "No NSEC record leads to this name.")));
    if (next_ == apex_.name)
        return;
    if ((names_.flagsOf(OwnerTable::hashOf(next_)) & OwnerTable::HasData) == 0)
        breaks(Note(PHRASE("core", "The zone lacks the NSEC record's next name, %1"), dns::nameText(next_)));
    else if (!dns::precedes(name_, next_))
        breaks(Note(PHRASE("core", "The NSEC record leads back to %1"), dns::nameText(next_)));
}

/// RFC 5155, 7.1. Opt-Out spares an unsigned delegation its record, and the empty non-terminals that only lead to such.
void OwnerRules::judgeHashedName(std::size_t chain, bool mayOptOut) {
    using Match = Nsec3Table::Match;
    bool hasReported = false;
    const auto isFound = [&](std::string_view name, std::string_view types) {
        const dns::HashedName hash = apex_.nsec3Chains[chain].hash(name);
        const Match match = links_.match(chain, hash, types);
        if (match != Match::Same && !(match == Match::OptedOut && mayOptOut) && !std::exchange(hasReported, true))
            report(sets_.front(), Reason::BrokenChain,
                   Note(match == Match::OtherTypes
                            ? PHRASE("core", "The types of %1 are not those that its NSEC3 record, %2, lists.")
                            : PHRASE("core", "The NSEC3 record of %1 is missing. Its hash is %2."),
                        dns::nameText(name), dns::hashedLabel(hash)));
        return match == Match::Same;
    };
    isFound(name_, bitmaps());
    if (name_ == apex_.name)
        return;
    // A short line may stand below a hundred empty names, so one finding speaks for them all.
    hasReported = false;
    std::string& proven = provenParents_[chain];
    bool areAllFound = true;
    for (std::string_view above = dns::parentOf(name_); !dns::isWithin(proven, above); above = dns::parentOf(above))
        if ((names_.flagsOf(OwnerTable::hashOf(above)) & OwnerTable::HasData) == 0)
            areAllFound &= isFound(above, {});
    if (areAllFound && !dns::isWithin(proven, dns::parentOf(name_)))
        proven = dns::parentOf(name_);
}

void OwnerRules::judgeNsec3(const RecordSet& set) {
    judgeSignatures(set);
    if (!set.isReadable() || apex_.hasOtherChains || (apex_.nsec3Chains.empty() && !apex_.hasNsecChain))
        return;
    const auto breaks = [&](const char* phrase) { report(set, Reason::BrokenChain, Note(phrase)); };
    if (set.members().size() > 1)
        return breaks(PHRASE("core", "The name has more than one NSEC3 record."));
    const dns::Nsec3 data(set.dataOf(set.members().front()));
    const auto hash = dns::hashInOwner(name_);
    const auto chain = std::ranges::find(apex_.nsec3Chains, Nsec3Chain(dns::parentOf(name_), data).id, &Nsec3Chain::id);
    // RFC 5155, 8.2.
    if (!hash || chain == apex_.nsec3Chains.end() || data.flags() > 1)
        breaks(PHRASE("core", "The NSEC3 record is in no chain that an NSEC3PARAM record announces."));
    else if (!links_.follows(static_cast<std::size_t>(chain - apex_.nsec3Chains.begin()), *hash, data.next()))
        breaks(PHRASE("core", "The NSEC3 record's next hash is not that of the next NSEC3 record."));
}

} // namespace sigmill
