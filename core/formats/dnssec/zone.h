#pragma once

#include "keys/dnssec.h"

namespace sigmill {

class RecordSet;

/// The type of the set that a record belongs to, or that an RRSIG signs.
std::uint16_t setTypeOf(const dns::ZoneRecord& record);

/// Some of a zone's records in memory, in any order, with their sets and owners. Once indexed, any thread may read it.
class Zone {
public:
    /// The most memory that may be held for a file of that size on disk.
    static std::uint64_t mostBytesFor(std::uint64_t fileSize);

    /// The records of one owner come in the order of their lines.
    void add(const dns::ZoneRecord& record);
    /// Comes after the last `add`, and before any look at a set.
    void index();
    /// Keeps most of the memory.
    void clear();

    std::size_t size() const { return entries_.size(); }
    /// About how much memory it takes.
    std::size_t bytes() const {
        return entries_.size() * sizeof(Entry) + data_.size() +
               2 * (sets_.size() * sizeof(Set) + owners_.size() * sizeof(Owner));
    }
    dns::ZoneRecord operator[](std::size_t index) const;

    /// The set that a record belongs to or an RRSIG signs. None for a record without an owner or a type.
    std::optional<RecordSet> setOf(std::size_t index) const;
    std::optional<RecordSet> find(std::string_view owner, std::uint16_t type) const;

private:
    friend class RecordSet;

    static constexpr std::uint32_t none = UINT32_MAX;
    struct Entry {
        std::uint64_t line;
        std::uint32_t set;
        std::uint32_t dataStart;
        std::uint32_t dataSize;
        std::uint32_t ttl;
        std::uint16_t type;
        dns::Problem problem;
    };
    struct Set {
        std::uint32_t owner = 0;
        std::uint16_t type = 0;
        /// The owner's next.
        std::uint32_t next = none;
        /// Its first and last record that is no good RRSIG, and its first that has a problem.
        std::uint32_t first = none;
        std::uint32_t last = none;
        std::uint32_t firstBad = none;
        std::uint32_t ttl = dns::unknownTtl;
        /// From `start` on, `members_` has its RRSIGs and then its records.
        std::uint32_t start = 0;
        std::uint32_t signatures = 0;
        std::uint32_t count = 0;
        std::uint32_t dataSize = 0;
    };
    struct Owner {
        std::uint64_t hash = 0;
        std::uint64_t line = 0;
        /// Its name's place in `data_`.
        std::uint32_t start = 0;
        std::uint32_t size = 0;
        std::uint32_t firstSet = none;
        std::uint32_t lastSet = none;
    };

    std::uint32_t ownerNumber(const dns::ZoneRecord& record);
    std::uint32_t setNumber(std::uint32_t owner, std::uint16_t type);
    std::optional<std::uint32_t> findOwner(std::uint64_t hash, std::string_view name) const;
    std::optional<std::uint32_t> findSet(std::uint32_t owner, std::uint16_t type) const;
    std::size_t setHash(std::uint32_t owner, std::uint16_t type) const {
        return (owners_[owner].hash + type) * 0x9e3779b97f4a7c15 >> 32;
    }
    std::string_view nameOf(std::uint32_t owner) const { return {&data_[owners_[owner].start], owners_[owner].size}; }
    std::string_view dataOf(std::size_t index) const {
        return {data_.data() + entries_[index].dataStart, entries_[index].dataSize};
    }
    void sortMembers(Set& set);

    std::vector<Entry> entries_;
    std::string data_;
    std::vector<Set> sets_;
    std::vector<Owner> owners_;
    IndexTable setTable_;
    IndexTable ownerTable_;
    std::vector<std::uint32_t> members_;
};

/// A view of all of a zone's records with one owner and one type. It may have only RRSIGs.
class RecordSet {
public:
    std::string_view owner() const { return zone_->nameOf(set_->owner); }
    /// As `OwnerTable::hashOf` gives it.
    std::uint64_t ownerHash() const { return zone_->owners_[set_->owner].hash; }
    /// That of the owner's first record.
    std::uint64_t ownerLine() const { return zone_->owners_[set_->owner].line; }
    std::uint16_t type() const { return set_->type; }
    /// Whether it has a record, readable or not. Only then has it a line.
    bool exists() const { return set_->first != Zone::none; }
    bool isReadable() const { return set_->firstBad == Zone::none; }
    std::uint64_t line() const { return zone_->entries_[set_->first].line; }
    /// Unknown if its records differ. As in BIND, one that directly follows another has that one's.
    std::uint32_t ttl() const { return set_->ttl; }
    /// The owner's first set, and its next.
    RecordSet first() const { return {*zone_, zone_->owners_[set_->owner].firstSet}; }
    std::optional<RecordSet> next() const { return at(*zone_, set_->next); }

    /// Its distinct records in canonical order (RFC 4034, 6.3), and its RRSIGs, as indices into the zone.
    std::span<const std::uint32_t> members() const {
        return std::span(zone_->members_).subspan(set_->start + set_->signatures, set_->count);
    }
    std::span<const std::uint32_t> signatures() const {
        return std::span(zone_->members_).subspan(set_->start, set_->signatures);
    }
    std::string_view dataOf(std::uint32_t index) const { return zone_->dataOf(index); }

    /// Whether its RRSIGs' verdicts report the problem of this record, which then needs none of its own.
    bool reports(const dns::ZoneRecord& bad) const;
    /// Throws the problem of its first record that has one.
    void check() const;
    /// Replaces `data` with what one of its RRSIGs signs (RFC 4035, 5.3.2). Throws Refusal if that cannot be a
    /// signature of the records, and Error if those are missing or unreadable.
    void signedData(const Rrsig& rrsig, std::uint16_t dnsClass, std::string& data) const;

private:
    friend class Zone;
    RecordSet(const Zone& zone, std::uint32_t set) : zone_(&zone), set_(&zone.sets_[set]) {}
    static std::optional<RecordSet> at(const Zone& zone, std::uint32_t set) {
        return set != Zone::none ? std::optional(RecordSet(zone, set)) : std::nullopt;
    }

    const Zone* zone_;
    const Zone::Set* set_;
};

inline std::optional<RecordSet> Zone::setOf(std::size_t index) const {
    return RecordSet::at(*this, entries_[index].set);
}

inline dns::ZoneRecord Zone::operator[](std::size_t index) const {
    const Entry& entry = entries_[index];
    const std::string_view owner = entry.set != none ? nameOf(sets_[entry.set].owner) : "";
    return {entry.line, entry.problem, entry.type, owner, dataOf(index), entry.ttl};
}

} // namespace sigmill
