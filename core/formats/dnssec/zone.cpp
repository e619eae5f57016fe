#include "formats/dnssec/zone.h"

#include "syntax/dns/name.h"

namespace sigmill {
namespace {

/// A record's type, class, TTL and length.
constexpr std::size_t recordHeadSize = 10;

char* putDnsShort(char* next, std::size_t number) {
    *next++ = static_cast<char>(number >> 8);
    *next++ = static_cast<char>(number);
    return next;
}

bool isGoodRrsig(std::uint16_t type, dns::Problem problem) {
    return type == dns::rrsigType && problem == dns::Problem::None;
}

std::size_t setHash(std::string_view owner, std::uint16_t type) {
    return std::hash<std::string_view>()(owner) + type * std::size_t{0x9e3779b9};
}

void checkSigner(std::string_view owner, const Rrsig& rrsig) {
    const unsigned signerLabels = dns::labelCount(rrsig.signer());
    // RFC 4035, 5.3.1. Otherwise one zone's key could sign for another's names.
    if (dns::lastLabels(owner, signerLabels) != rrsig.signer())
        throw Refusal(Reason::KeyRestriction, Note(PHRASE("core", "The record is outside the zone of its signer, %1"),
                                                   dns::nameText(rrsig.signer())));
    if (rrsig.labels() > dns::labelCount(owner))
        throw Refusal(Reason::Mismatch, Note(PHRASE("core", "The RRSIG's number of labels does not fit its name.")));
}

} // namespace

std::uint16_t setTypeOf(const dns::ZoneRecord& record) {
    return isGoodRrsig(record.type, record.problem) ? Rrsig::coveredType(record) : record.type;
}

std::uint64_t Zone::mostBytesFor(std::uint64_t fileSize) {
    // Zones compress to about a third. Entries hold 32-bit offsets, which the last record may not overflow either.
    return std::clamp<std::uint64_t>(8 * fileSize, maxDocumentBytes, UINT32_MAX - 4 * maxRecordBytes);
}

void Zone::add(const dns::ZoneRecord& record) {
    const auto index = static_cast<std::uint32_t>(entries_.size());
    const bool hasSet = record.type != 0 && !record.owner.empty();
    const std::uint32_t number = hasSet ? setNumber(record.owner, setTypeOf(record)) : none;
    entries_.push_back({record.line, number, static_cast<std::uint32_t>(data_.size()),
                        static_cast<std::uint32_t>(record.data.size()), record.type, record.problem});
    data_ += record.data;
    if (!hasSet)
        return;
    Set& set = sets_[number];
    if (record.problem == dns::Problem::None)
        ++(record.type == dns::rrsigType ? set.signatures : set.count);
    else if (set.firstBad == none || record.line < entries_[set.firstBad].line)
        set.firstBad = index;
}

void Zone::addToSet(const dns::ZoneRecord& record) {
    if (!isGoodRrsig(record.type, record.problem))
        return add(record);
    const std::uint32_t number = setNumber(record.owner, setTypeOf(record));
    ++sets_[number].signatures;
}

std::uint32_t Zone::setNumber(std::string_view owner, std::uint16_t type) {
    // Most records follow another of their set, and most sets another of their owner.
    const bool ownerGoesOn = !sets_.empty() && ownerOf(sets_.back()) == owner;
    const auto next = static_cast<std::uint32_t>(sets_.size());
    if (ownerGoesOn && sets_.back().type == type)
        return next - 1;
    const std::size_t hash = setHash(owner, type);
    if (const auto known = findSet(hash, owner, type))
        return *known;
    sets_.push_back({ownerGoesOn ? sets_.back().ownerStart : static_cast<std::uint32_t>(data_.size()),
                     static_cast<std::uint16_t>(owner.size()), type});
    if (!ownerGoesOn)
        data_ += owner;
    setTable_.insert(hash, next);
    setBytes_ += 2 * sizeof(Set);
    return next;
}

std::optional<std::uint32_t> Zone::findSet(std::size_t hash, std::string_view owner, std::uint16_t type) const {
    return setTable_.find(hash,
                          [&](std::uint32_t at) { return sets_[at].type == type && ownerOf(sets_[at]) == owner; });
}

void Zone::index() {
    std::uint32_t total = 0;
    for (Set& set : sets_)
        set.start = std::exchange(total, total + std::exchange(set.count, 0));
    members_.resize(total);
    for (std::uint32_t index = 0; index < entries_.size(); ++index)
        if (const Entry& entry = entries_[index]; entry.problem == dns::Problem::None && entry.type != dns::rrsigType) {
            Set& set = sets_[entry.set];
            members_[set.start + set.count++] = index;
        }
    for (Set& set : sets_)
        if (set.signatures > 0)
            sortMembers(set);
}

void Zone::clear() {
    entries_.clear();
    data_.clear();
    sets_.clear();
    setTable_.clear();
    setBytes_ = 0;
}

void Zone::sortMembers(Set& set) {
    const std::span members = std::span(members_).subspan(set.start, set.count);
    if (members.size() > 1) {
        const auto data = [this](std::uint32_t index) { return dataOf(index); };
        std::ranges::sort(members, {}, data);
        const auto same = [&](std::uint32_t one, std::uint32_t other) { return data(one) == data(other); };
        set.count = static_cast<std::uint32_t>(std::unique(members.begin(), members.end(), same) - members.begin());
    }
    for (const std::uint32_t index : members.first(set.count))
        set.dataSize += entries_[index].dataSize;
}

dns::ZoneRecord Zone::operator[](std::size_t index) const {
    const Entry& entry = entries_[index];
    return {entry.line, entry.problem, entry.type, entry.set != none ? ownerOf(sets_[entry.set]) : "", dataOf(index)};
}

std::optional<RecordSet> Zone::setOf(std::size_t index) const {
    const std::uint32_t set = entries_[index].set;
    return set != none ? std::optional(RecordSet(*this, set)) : std::nullopt;
}

std::optional<RecordSet> Zone::find(std::string_view owner, std::uint16_t type) const {
    const auto set = sets_.empty() ? std::nullopt : findSet(setHash(owner, type), owner, type);
    return set ? std::optional(RecordSet(*this, *set)) : std::nullopt;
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
    const std::string_view wholeOwner = zone_->ownerOf(set);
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
    if ((set.dataSize + set.count * (wholeOwner.size() + recordHeadSize)) * set.signatures > mostBytesPerSet)
        throw Refusal(Reason::TooLarge, Note(PHRASE("core", "%1 RRSIGs over one set of %2 records are too many."),
                                             set.signatures, set.count));

    // For a record that a wildcard stands for, that wildcard was signed.
    const std::string_view owner = dns::lastLabels(wholeOwner, rrsig.labels());
    const std::string_view wildcard = owner.size() < wholeOwner.size() ? "\1*" : "";
    data.resize(rrsig.signedFields().size() + set.count * (wildcard.size() + owner.size() + recordHeadSize) +
                set.dataSize);
    char* next = data.data();
    const auto put = [&next](std::string_view bytes) { next = copyBytes(asBytes(bytes), next); };
    put(rrsig.signedFields());
    for (const std::uint32_t member : members()) {
        put(wildcard);
        put(owner);
        next = putDnsShort(putDnsShort(next, set.type), dnsClass);
        put(rrsig.originalTtl());
        next = putDnsShort(next, zone_->dataOf(member).size());
        put(zone_->dataOf(member));
    }
}

} // namespace sigmill
