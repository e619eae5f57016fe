#include "formats/dnssec/zone.h"

#include "syntax/dns/name.h"

namespace sigmill {
namespace {

/// A record's type, class, TTL and length.
constexpr std::size_t recordHeadSize = 10;

void appendDnsShort(std::string& data, std::size_t number) {
    data += static_cast<char>(number >> 8);
    data += static_cast<char>(number);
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

void Zone::read(TextWindow& text, const std::string& origin, std::uint64_t fileSize, Keep keep) {
    // Zones compress to about a third. Entries hold 32-bit offsets, which the last record may not overflow either.
    const std::uint64_t limit =
        std::clamp<std::uint64_t>(8 * fileSize, maxDocumentBytes, UINT32_MAX - 4 * maxRecordBytes);
    dns::ZoneParser parser({.origin = origin});
    std::size_t held = 0;
    parser.read(text, [&](const dns::ZoneRecord& record) {
        Entry entry{record.line,
                    none,
                    static_cast<std::uint32_t>(data_.size()),
                    static_cast<std::uint32_t>(record.data.size()),
                    record.type,
                    record.problem};
        const std::uint16_t setType = entry.isSignature() ? Rrsig(record).coveredType() : record.type;
        if (keep == Keep::KeysAndTheirSignatures && setType != dns::dnskeyType)
            return;
        const std::uint32_t setsBefore = setNames_.size();
        if (record.type != 0 && !record.owner.empty())
            entry.set = setNumber(record.owner, setType);
        entries_.push_back(entry);
        data_ += record.data;
        class_ = parser.context().dnsClass.value_or(class_);
        held += sizeof(Entry) + record.data.size() +
                (setNames_.size() - setsBefore) * (2 * sizeof(Set) + record.owner.size());
        if (held > limit) {
            *this = {};
            throw Error(
                Note(PHRASE("core", "A zone is held in memory, and this one takes more than %1 MiB."), limit >> 20));
        }
    });
}

std::uint32_t Zone::setNumber(std::string_view owner, std::uint16_t type) {
    setName_.clear();
    appendDnsShort(setName_, type);
    setName_ += owner;
    // Most records follow another of their set.
    const std::uint32_t last = entries_.empty() ? none : entries_.back().set;
    return last != none && setNames_[last] == setName_ ? last : setNames_.add(NameKind::Label, setName_);
}

void Zone::index() {
    sets_.resize(setNames_.size());
    for (const Entry& entry : entries_)
        if (entry.problem == dns::Problem::None)
            ++(entry.isSignature() ? sets_[entry.set].signatures : sets_[entry.set].count);
    std::uint32_t total = 0;
    for (Set& set : sets_)
        set.start = std::exchange(total, total + std::exchange(set.count, 0));
    members_.resize(total);

    for (std::uint32_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        Set* set = entry.set != none ? &sets_[entry.set] : nullptr;
        if (entry.problem == dns::Problem::Directive)
            directive_ = std::min(directive_, index);
        if (set != nullptr && entry.problem == dns::Problem::None && !entry.isSignature())
            members_[set->start + set->count++] = index;
        else if (set != nullptr && !entry.isSignature() && set->signatures > 0 && set->firstBad == none)
            set->firstBad = index;
        else
            claims_.push_back(index);
    }
    for (Set& set : sets_)
        if (set.signatures > 0)
            sortMembers(set);
}

void Zone::sortMembers(Set& set) {
    const std::span members = std::span(members_).subspan(set.start, set.count);
    const auto data = [this](std::uint32_t index) { return dataOf(index); };
    std::ranges::sort(members, {}, data);
    const auto same = [&](std::uint32_t one, std::uint32_t other) { return data(one) == data(other); };
    set.count = static_cast<std::uint32_t>(std::unique(members.begin(), members.end(), same) - members.begin());
    for (const std::uint32_t index : members.first(set.count))
        set.dataSize += entries_[index].dataSize;
}

std::string_view Zone::dataOf(std::uint32_t index) const {
    return std::string_view(data_).substr(entries_[index].dataStart, entries_[index].dataSize);
}

dns::ZoneRecord Zone::operator[](std::size_t index) const {
    const Entry& entry = entries_[index];
    return {entry.line, entry.problem, entry.type, entry.set != none ? setNames_[entry.set].substr(2) : "",
            dataOf(static_cast<std::uint32_t>(index))};
}

std::span<const std::uint32_t> Zone::recordSet(std::size_t index) const {
    const Set& set = sets_[entries_[index].set];
    return std::span(members_).subspan(set.start, set.count);
}

std::size_t Zone::signedSize(std::size_t index) const {
    const std::uint32_t set = entries_[index].set;
    return set == none ? 0 : sets_[set].dataSize + sets_[set].count * (setNames_[set].size() + recordHeadSize);
}

std::optional<dns::ZoneRecord> Zone::unfollowedDirective() const {
    return directive_ != none ? std::optional((*this)[directive_]) : std::nullopt;
}

void Zone::checkSigned(std::size_t index) const {
    if (const std::uint32_t bad = sets_[entries_[index].set].firstBad; bad != none)
        (*this)[bad].check();
}

void Zone::signedData(std::size_t index, std::string& data) const {
    const dns::ZoneRecord record = (*this)[index];
    const Rrsig rrsig(record);
    const Set& set = sets_[entries_[index].set];
    checkSigner(record.owner, rrsig);
    checkSigned(index);
    if (set.count == 0)
        throw Error(Note(PHRASE("core", "The file lacks the %1 records that this RRSIG signs."),
                         dns::typeText(rrsig.coveredType())));
    // Each RRSIG hashes the whole set anew, so without these bounds the work could grow with the square of the file.
    constexpr std::size_t mostBytesPerSet = std::size_t{256} << 20;
    constexpr std::size_t longestMessage = UINT16_MAX;
    if (set.dataSize + std::size_t{2} * set.count > longestMessage)
        throw Refusal(Reason::TooLarge, Note(PHRASE("core", "The signed records would not fit in a DNS message.")));
    if (signedSize(index) * set.signatures > mostBytesPerSet)
        throw Refusal(Reason::TooLarge, Note(PHRASE("core", "%1 RRSIGs over one set of %2 records are too many."),
                                             set.signatures, set.count));

    // For a record that a wildcard stands for, that wildcard was signed.
    const std::string_view owner = dns::lastLabels(record.owner, rrsig.labels());
    data = rrsig.signedFields();
    for (const std::uint32_t member : recordSet(index)) {
        data.append(owner.size() < record.owner.size() ? "\1*" : "").append(owner);
        appendDnsShort(data, rrsig.coveredType());
        appendDnsShort(data, class_);
        data += rrsig.originalTtl();
        appendDnsShort(data, entries_[member].dataSize);
        data += dataOf(member);
    }
}

} // namespace sigmill
