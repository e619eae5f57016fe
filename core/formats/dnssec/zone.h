#pragma once

#include "keys/dnssec.h"

namespace sigmill {

class RecordSet;

/// The type of the set that a record belongs to, or that an RRSIG signs.
std::uint16_t setTypeOf(const dns::ZoneRecord& record);

/// Some of a zone's records in memory, in any order, and their sets. Once indexed, any thread may read it.
class Zone {
public:
    /// The most memory that may be held for a file of that size on disk.
    static std::uint64_t mostBytesFor(std::uint64_t fileSize);

    void add(const dns::ZoneRecord& record);
    /// As `add`, but an RRSIG is only counted.
    void addToSet(const dns::ZoneRecord& record);
    /// Comes after the last `add`, and before any look at a set.
    void index();
    /// Keeps most of the memory.
    void clear();

    std::size_t size() const { return entries_.size(); }
    /// About how much memory it takes.
    std::size_t bytes() const { return entries_.size() * sizeof(Entry) + data_.size() + setBytes_; }
    dns::ZoneRecord operator[](std::size_t index) const;

    /// The set that a record belongs to or an RRSIG signs. None for a record without an owner or a type.
    std::optional<RecordSet> setOf(std::size_t index) const;
    std::optional<RecordSet> find(std::string_view owner, std::uint16_t type) const;

private:
    friend class RecordSet;

    struct Entry {
        std::uint64_t line;
        std::uint32_t set;
        std::uint32_t dataStart;
        std::uint32_t dataSize;
        std::uint16_t type;
        dns::Problem problem;
    };
    struct Set {
        /// Its owner's place in `data_`.
        std::uint32_t ownerStart = 0;
        std::uint16_t ownerSize = 0;
        std::uint16_t type = 0;
        /// Its place in `members_`.
        std::uint32_t start = 0;
        std::uint32_t count = 0;
        std::uint32_t dataSize = 0;
        std::uint32_t signatures = 0;
        std::uint32_t firstBad = none;
    };
    static constexpr std::uint32_t none = UINT32_MAX;

    std::uint32_t setNumber(std::string_view owner, std::uint16_t type);
    std::optional<std::uint32_t> findSet(std::size_t hash, std::string_view owner, std::uint16_t type) const;
    std::string_view ownerOf(const Set& set) const { return {data_.data() + set.ownerStart, set.ownerSize}; }
    std::string_view dataOf(std::size_t index) const {
        return {data_.data() + entries_[index].dataStart, entries_[index].dataSize};
    }
    void sortMembers(Set& set);

    std::vector<Entry> entries_;
    std::string data_;
    std::vector<Set> sets_;
    IndexTable setTable_;
    std::size_t setBytes_ = 0;
    std::vector<std::uint32_t> members_;
};

/// A view of all of a zone's records with one owner and one type.
class RecordSet {
public:
    /// Its distinct records, as indices into the zone. If it is signed, they are in canonical order (RFC 4034, 6.3).
    std::span<const std::uint32_t> members() const {
        return std::span(zone_->members_).subspan(set_->start, set_->count);
    }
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

    const Zone* zone_;
    const Zone::Set* set_;
};

} // namespace sigmill
