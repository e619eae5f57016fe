#include "formats/dnssec/zone.h"

#include "formats/dnssec/owner_table.h"
#include "syntax/dns/name.h"
#include "syntax/dns/wire.h"

namespace sigmill {
namespace {

bool isGoodRrsig(std::uint16_t type, dns::Problem problem) {
    return type == dns::rrsigType && problem == dns::Problem::None;
}

/// RFC 4035, 5.3.1: the signer is the zone that contains the set. Otherwise one zone's key could sign for another's
/// names.
void checkSigner(std::string_view owner, const Rrsig& rrsig) {
    const auto refuse = [&](const char* phrase) {
        throw Refusal(Reason::KeyRestriction, Note(phrase, dns::nameText(rrsig.signer())));
    };
    const std::uint16_t type = rrsig.coveredType();
    if (!dns::isWithin(owner, rrsig.signer()))
        refuse(PHRASE("core", "The record is outside the zone of its signer, %1"));
    if (type == dns::dsType && owner == rrsig.signer())
        refuse(PHRASE("core", "A DS record is its parent's to sign, and this one's signer is its own zone, %1"));
    if ((type == dns::soaType || type == dns::dnskeyType) && owner != rrsig.signer())
        refuse(PHRASE("core", "Only their own zone signs SOA and DNSKEY records, and this one's signer is %1"));
    if (rrsig.labels() > dns::labelCount(owner) || rrsig.labels() < dns::labelCount(rrsig.signer()))
        throw Refusal(Reason::Mismatch, Note(PHRASE("core", "The RRSIG's number of labels does not fit its name.")));
}

} // namespace

std::uint16_t setTypeOf(const dns::ZoneRecord& record) {
    return isGoodRrsig(record.type, record.problem) ? Rrsig::coveredType(record) : record.type;
}

std::uint64_t Zone::mostBytesFor(std::uint64_t fileSize) {
    // Zones compress to about a third. Entries hold 32-bit offsets, which the last record may not overflow either.
    return std::clamp<std::uint64_t>(8 * fileSize, maxRecordBytes, UINT32_MAX - 4 * maxRecordBytes);
}

void Zone::add(const dns::ZoneRecord& record) {
    const auto index = static_cast<std::uint32_t>(entries_.size());
    const bool hasSet = record.type != 0 && !record.owner.empty();
    const std::uint32_t number = hasSet ? setNumber(ownerNumber(record), setTypeOf(record)) : none;
    entries_.push_back({record.line, number, static_cast<std::uint32_t>(data_.size()),
                        static_cast<std::uint32_t>(record.data.size()), record.ttl, record.type, record.problem});
    data_ += record.data;
    if (!hasSet)
        return;
    Set& set = sets_[number];
    if (isGoodRrsig(record.type, record.problem)) {
        ++set.signatures;
        return;
    }
    if (set.first == none)
        set.ttl = record.ttl;
    else if (set.ttl != record.ttl && entries_[set.last].line + 1 != record.line)
        set.ttl = dns::unknownTtl;
    set.last = index;
    set.first = std::min(set.first, index);
    if (record.problem == dns::Problem::None)
        ++set.count;
    else
        set.firstBad = std::min(set.firstBad, index);
}

std::uint32_t Zone::ownerNumber(const dns::ZoneRecord& record) {
    // Most records follow another of their owner.
    const auto next = static_cast<std::uint32_t>(owners_.size());
    if (next > 0 && nameOf(next - 1) == record.owner)
        return next - 1;
    const std::uint64_t hash = OwnerTable::hashOf(record.owner);
    if (const auto known = findOwner(hash, record.owner))
        return *known;
    owners_.push_back(
        {hash, record.line, static_cast<std::uint32_t>(data_.size()), static_cast<std::uint32_t>(record.owner.size())});
    data_ += record.owner;
    ownerTable_.insert(hash >> 32, next);
    return next;
}

std::uint32_t Zone::setNumber(std::uint32_t owner, std::uint16_t type) {
    const std::uint32_t last = owners_[owner].lastSet;
    if (last != none && sets_[last].type == type)
        return last;
    if (const auto known = last != none ? findSet(owner, type) : std::nullopt)
        return *known;
    const auto next = static_cast<std::uint32_t>(sets_.size());
    sets_.push_back({owner, type});
    (last != none ? sets_[last].next : owners_[owner].firstSet) = next;
    setTable_.insert(setHash(owner, type), next);
    return owners_[owner].lastSet = next;
}

std::optional<std::uint32_t> Zone::findOwner(std::uint64_t hash, std::string_view name) const {
    return ownerTable_.find(hash >> 32, [&](std::uint32_t at) { return nameOf(at) == name; });
}

std::optional<std::uint32_t> Zone::findSet(std::uint32_t owner, std::uint16_t type) const {
    return setTable_.find(setHash(owner, type),
                          [&](std::uint32_t at) { return sets_[at].type == type && sets_[at].owner == owner; });
}

void Zone::index() {
    std::uint32_t total = 0;
    for (Set& set : sets_)
        set.start = total += set.signatures + set.count;
    members_.resize(total);
    // Each set is filled from its end.
    for (const bool takesRrsigs : {false, true})
        for (auto index = static_cast<std::uint32_t>(entries_.size()); index-- > 0;)
            if (const Entry& entry = entries_[index];
                entry.problem == dns::Problem::None && (entry.type == dns::rrsigType) == takesRrsigs)
                members_[--sets_[entry.set].start] = index;
    for (Set& set : sets_)
        sortMembers(set);
}

void Zone::clear() {
    // Clearing a table takes as long as it is large, so one that a few records are left with is dropped.
    constexpr std::size_t fewSets = 64;
    if (sets_.size() < fewSets && sets_.capacity() > fewSets)
        *this = {};
    entries_.clear();
    data_.clear();
    sets_.clear();
    owners_.clear();
    setTable_.clear();
    ownerTable_.clear();
}

void Zone::sortMembers(Set& set) {
    const std::span members = std::span(members_).subspan(set.start + set.signatures, set.count);
    if (members.size() > 1) {
        const auto data = [this](std::uint32_t index) { return dataOf(index); };
        std::ranges::sort(members, {}, data);
        const auto same = [&](std::uint32_t one, std::uint32_t other) { return data(one) == data(other); };
        set.count = static_cast<std::uint32_t>(std::unique(members.begin(), members.end(), same) - members.begin());
    }
    for (const std::uint32_t index : members.first(set.count))
        set.dataSize += entries_[index].dataSize;
}

std::optional<RecordSet> Zone::find(std::string_view owner, std::uint16_t type) const {
    const auto number = findOwner(OwnerTable::hashOf(owner), owner);
    return RecordSet::at(*this, number ? findSet(*number, type).value_or(none) : none);
}

bool RecordSet::reports(const dns::ZoneRecord& bad) const {
    return set_->signatures > 0 && set_->firstBad != Zone::none && zone_->entries_[set_->firstBad].line == bad.line;
}

void RecordSet::check() const {
    if (set_->firstBad != Zone::none)
        (*zone_)[set_->firstBad].check();
}

void RecordSet::signedData(const Rrsig& rrsig, std::uint16_t dnsClass, std::string& data) const {
    const Zone::Set& set = *set_;
    const std::string_view wholeOwner = owner();
    checkSigner(wholeOwner, rrsig);
    check();
    if (set.count == 0)
        throw Error(
            Note(PHRASE("core", "The file lacks the %1 records that this RRSIG signs."), dns::typeText(set.type)));
    // Each RRSIG hashes the whole set anew, so without these bounds the work could grow with the square of the file.
    constexpr std::size_t mostBytesPerSet = std::size_t{256} << 20;
    constexpr std::size_t longestMessage = UINT16_MAX;
    if (set.dataSize + std::size_t{2} * set.count > longestMessage)
        throw Refusal(Reason::TooLarge, Note(PHRASE("core", "The signed records would not fit in a DNS message.")));
    if ((set.dataSize + set.count * (wholeOwner.size() + dns::recordHeadSize)) * set.signatures > mostBytesPerSet)
        throw Refusal(Reason::TooLarge, Note(PHRASE("core", "%1 RRSIGs over one set of %2 records are too many."),
                                             set.signatures, set.count));

    // For a record that a wildcard stands for, that wildcard was signed.
    const std::string_view kept = dns::lastLabels(wholeOwner, rrsig.labels());
    const std::string wildcard = kept.size() < wholeOwner.size() ? std::string("\1*").append(kept) : "";
    data = rrsig.signedFields();
    for (const std::uint32_t member : members())
        dns::putRecord(data, wildcard.empty() ? wholeOwner : wildcard, set.type, dnsClass, rrsig.originalTtl(),
                       dataOf(member));
}

} // namespace sigmill
