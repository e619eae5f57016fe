#pragma once

#include "formats/dnssec/owner_table.h"
#include "formats/dnssec/zone_apex.h"

namespace sigmill {

/// Judges one owner after another by the rules for a whole zone (RFC 4035, 2; RFC 5155, 7.1). The tables hold all that
/// it needs to know of the other names, so each thread can have its own. It asks only that the right RRSIGs are there,
/// since each of those is a record with its own verdict.
class OwnerRules {
public:
    OwnerRules(const ZoneApex& apex, const OwnerTable& names, const Nsec3Table& links);

    /// Judges the owner of that set, whose `flags` are from the table. The findings are valid until the next call.
    std::span<const ZoneFinding> judge(const RecordSet& anySet, std::uint64_t flags);
    /// How many records so far no signature needs to cover: delegations' NS records, glue, and what a cut hides.
    std::uint64_t unsignedRecords() const { return unsignedRecords_; }

private:
    void report(const RecordSet& set, Reason reason, Note detail);
    bool isHidden(std::string_view name) const;
    void judgeData(std::uint64_t flags);
    void judgeSignatures(const RecordSet& set);
    void judgeNsec(const std::optional<RecordSet>& nsec, std::uint64_t flags);
    void judgeHashedName(std::size_t chain, bool mayOptOut);
    void judgeNsec3(const RecordSet& set);
    std::string_view bitmaps();

    const ZoneApex& apex_;
    const OwnerTable& names_;
    const Nsec3Table& links_;
    bool hidesAll_;
    std::vector<ZoneFinding> findings_;
    std::uint64_t unsignedRecords_ = 0;

    /// The owner at hand, its sets but for NSEC3, and the types that its bitmaps must list.
    std::string_view name_;
    std::vector<RecordSet> sets_;
    std::vector<std::uint16_t> types_;
    std::string bitmaps_;
    std::string next_;
    /// For each chain, a name from which on upwards all empty non-terminals have been found.
    std::vector<std::string> provenParents_;
};

} // namespace sigmill
