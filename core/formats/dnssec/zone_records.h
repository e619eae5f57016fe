#pragma once

#include "base/string_cache.h"
#include "formats/dnssec/zone_file.h"
#include "formats/dnssec/zone_keys.h"
#include "input/record_builder.h"

namespace sigmill {

/// Makes the records of one chunk from pieces of a zone file: each RRSIG, and each bad record that no RRSIG reports.
class ZoneRecords {
public:
    ZoneRecords(const ZoneFile& file, const ZoneKeys& keys, RecordBuilder& records)
        : file_(file), keys_(keys), records_(records) {}

    /// With the `ordinal` of its first record, it takes those of this shard, and else all. Throws Error and Stopped.
    void add(const ZonePiece& piece, const ZoneText::Range& range, std::optional<std::uint64_t> ordinal);

private:
    void addRecord(const dns::ZoneRecord& record, const std::optional<RecordSet>& set);
    void limitHeldMessages();
    ChosenKeys keysFor(const Rrsig& rrsig);

    const ZoneFile& file_;
    const ZoneKeys& keys_;
    RecordBuilder& records_;
    StringCache<std::vector<ChosenKey>> chosen_;
    std::string keyName_;
    std::string id_;
    std::string message_;
    /// What the piece's EdDSA signatures sign, which stays in the chunk.
    std::size_t heldMessageBytes_ = 0;
};

} // namespace sigmill
