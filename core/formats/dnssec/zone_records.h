#pragma once

#include "base/string_cache.h"
#include "formats/dnssec/zone_file.h"
#include "input/record_builder.h"

namespace sigmill {

/// Which of a piece's records are this shard's.
struct PieceShare {
    /// That of its first record, if shards take turns with records. Otherwise they take whole pieces.
    std::optional<std::uint64_t> ordinal;
    /// It is another shard's piece, and is read only for the NSEC3 chain or the digest.
    bool isForeign = false;
};

/// Makes the records of one chunk from zone files: each RRSIG, each bad record that no RRSIG reports, and each finding.
/// Its functions throw Error and Stopped.
class ZoneRecords {
public:
    ZoneRecords(const ZoneKeys& keys, RecordBuilder& records, Findings& findings)
        : keys_(keys), records_(records), findings_(findings) {}

    void addPiece(ZoneFile& file, std::size_t piece, const ZoneText::Range& range, PieceShare share);
    /// Once all pieces have been added, for a file that has an apex: the unmatched links of those buckets, and after
    /// the last bucket the findings of the apex.
    void addLastFindings(ZoneFile& file, std::size_t firstBucket, std::size_t endBucket);

private:
    void addFinding(const ZoneFinding& finding);
    void addRecord(ZoneFile& file, const dns::ZoneRecord& record, const std::optional<RecordSet>& set);
    void limitHeldMessages();
    ChosenKeys keysFor(ZoneFile& file, const Rrsig& rrsig);

    const ZoneKeys& keys_;
    RecordBuilder& records_;
    Findings& findings_;
    StringCache<std::vector<ChosenKey>> chosen_;
    std::string keyName_;
    std::string id_;
    std::string message_;
    /// What the piece's EdDSA signatures sign, which stays in the chunk.
    std::size_t heldMessageBytes_ = 0;
};

} // namespace sigmill
