#include "formats/dnssec/zone.h"

namespace sigmill {
namespace {

std::uint64_t recordSetNumber(std::uint32_t owner, std::uint16_t dnsClass, std::uint16_t type) {
    return std::uint64_t{owner} << 32 | std::uint64_t{dnsClass} << 16 | type;
}

void appendDnsShort(std::string& data, std::size_t number) {
    data += static_cast<char>(number >> 8);
    data += static_cast<char>(number);
}

/// The owner that was signed: for a record that a wildcard stands for, that wildcard.
std::string signedOwner(std::string_view owner, const Rrsig& rrsig) {
    const unsigned labels = labelCount(owner);
    const unsigned signerLabels = labelCount(rrsig.signer());
    // RFC 4035, 5.3.1. Otherwise one zone's key could sign for another's names.
    if (lastLabels(owner, signerLabels) != rrsig.signer())
        throw Refusal(Reason::KeyRestriction, Note(PHRASE("core", "The record is outside the zone of its signer, %1"),
                                                   dnsNameText(rrsig.signer())));
    if (rrsig.labels() > labels || rrsig.labels() < signerLabels)
        throw Refusal(Reason::Mismatch, Note(PHRASE("core", "The RRSIG's number of labels does not fit its name.")));
    return (rrsig.labels() < labels ? "\1*" : "") + std::string(lastLabels(owner, rrsig.labels()));
}

} // namespace

void Zone::read(TextWindow& text, std::uint64_t fileSize) {
    // Zones compress to about a third. Entries hold 32-bit offsets, which the last record may not overflow either.
    const std::uint64_t limit =
        std::clamp<std::uint64_t>(8 * fileSize, maxDocumentBytes, UINT32_MAX - 4 * maxRecordBytes);
    ZoneParser parser(text);
    std::size_t held = 0;
    while (const auto record = parser.next()) {
        const std::uint32_t namesBefore = names_.size();
        entries_.push_back({record->line, names_.add(NameKind::Label, record->owner),
                            names_.add(NameKind::Label, record->origin), static_cast<std::uint32_t>(data_.size()),
                            static_cast<std::uint32_t>(record->data.size()), record->type, record->dnsClass,
                            record->problem});
        data_ += record->data;
        held += sizeof(Entry) + record->data.size() +
                (names_.size() - namesBefore) * (sizeof(Entry) + record->owner.size() + record->origin.size());
        if (held > limit) {
            *this = {};
            throw Error(
                Note(PHRASE("core", "A zone is held in memory, and this one takes more than %1 MiB."), limit >> 20));
        }
    }
}

void Zone::index() {
    for (std::uint32_t index = 0; index < entries_.size(); ++index)
        if (entries_[index].problem == ZoneRecord::Problem::None)
            bySet_.push_back(index);
    std::ranges::stable_sort(bySet_, {}, [this](std::uint32_t index) { return setOf(index); });
}

ZoneRecord Zone::operator[](std::size_t index) const {
    const Entry& entry = entries_[index];
    return {entry.line,
            entry.problem,
            entry.type,
            entry.dnsClass,
            names_[entry.owner],
            names_[entry.origin],
            std::string_view(data_).substr(entry.dataStart, entry.dataSize)};
}

std::uint64_t Zone::setOf(std::uint32_t index) const {
    return recordSetNumber(entries_[index].owner, entries_[index].dnsClass, entries_[index].type);
}

std::span<const std::uint32_t> Zone::recordSet(const ZoneRecord& member, std::uint16_t type) const {
    const auto owner = names_.find(NameKind::Label, member.owner);
    if (!owner)
        return {};
    const std::uint64_t set = recordSetNumber(*owner, member.dnsClass, type);
    const auto numberOf = [this](std::uint32_t index) { return setOf(index); };
    return {std::ranges::lower_bound(bySet_, set, {}, numberOf), std::ranges::upper_bound(bySet_, set, {}, numberOf)};
}

std::string Zone::signedData(const ZoneRecord& record, const Rrsig& rrsig) const {
    std::string start = signedOwner(record.owner, rrsig);
    appendDnsShort(start, rrsig.coveredType());
    appendDnsShort(start, record.dnsClass);
    start += rrsig.originalTtl();

    const auto members = recordSet(record, rrsig.coveredType());
    if (members.empty())
        throw Error(Note(PHRASE("core", "The file lacks the %1 records that this RRSIG signs."),
                         dnsTypeText(rrsig.coveredType())));
    // A DNS message, which must hold a whole set, has room for fewer.
    constexpr std::size_t mostMembers = 6000;
    std::vector<std::string> set;
    std::size_t size = 0;
    for (const std::uint32_t index : members) {
        const ZoneRecord member = (*this)[index];
        size += set.emplace_back(wireData(member.type, member.data, member.origin, member.line)).size();
        if (members.size() > mostMembers || size > maxRecordBytes || set.back().size() > UINT16_MAX)
            throw Refusal(Reason::TooLarge, Note(PHRASE("core", "The signed records would not fit in a DNS message.")));
    }
    // RFC 4034, 6.3.
    std::ranges::sort(set);
    set.erase(std::unique(set.begin(), set.end()), set.end());

    std::string data(rrsig.signedFields());
    for (const std::string& member : set) {
        data += start;
        appendDnsShort(data, member.size());
        data += member;
    }
    return data;
}

} // namespace sigmill
