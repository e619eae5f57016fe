#pragma once

#include "formats/dnssec/scattered_records.h"
#include "formats/dnssec/zone_apex.h"
#include "formats/dnssec/zone_digest.h"
#include "formats/dnssec/zone_keys.h"
#include "input/findings.h"

namespace sigmill {

/// One zone file, and the passes that come before its verdicts. They throw only Stopped.
///
/// After them each owner's records are within a single piece, or else among the scattered ones.
class ZoneFile {
public:
    ZoneFile(Source source, const std::string& origin, const ReadOptions& options);

    /// The next block of the first pass, for any thread.
    ZoneSkimmer::Task skim(const std::stop_token& stop) { return skimmer_->next(stop); }
    /// Once those tasks have run: ends that pass, reads the keys, and sorts the tables on so many cores (0 for all).
    /// A second call does nothing.
    void survey(unsigned cores, const std::stop_token& stop);
    /// Brings the records of scattered owners together, if there are any.
    void gather(const std::stop_token& stop);

    /// For the work that follows: the ranges of consecutive pieces are taken in order, and read by any thread.
    ZoneText::Range take(std::size_t piece, const std::stop_token& stop);
    /// Replaces `zone` with the piece's records that the filter wants. Throws Error.
    void read(std::size_t piece, const ZoneText::Range& range, Zone& zone,
              const dns::ZoneParser::Filter& wants = {}) const;
    /// After the last piece. It is a failure if the pieces were not the whole file.
    void finish(Findings& findings, const std::stop_token& stop);

    const std::string& name() const { return name_; }
    const ZoneOutline& outline() const { return outline_; }
    FileKeys& keys() { return keys_; }
    /// Null unless the rules for a whole zone apply.
    const ZoneApex* apex() const { return apex_.get(); }
    /// Null unless this run checks a ZONEMD record.
    ZoneDigest* digest() { return digest_.get(); }
    /// Null if no owner is scattered.
    const ScatteredRecords* scattered() const { return scattered_.get(); }

private:
    void readApex(const std::stop_token& stop);
    void gatherPiece(std::size_t piece, const ZoneText::Range& range);
    void giveUp(const Error& error);

    const ReadOptions& options_;
    std::string name_;
    ZoneText text_;
    ZoneOutline outline_;
    /// Null after the survey.
    std::unique_ptr<ZoneSkimmer> skimmer_;
    /// The pieces that are still to be gathered.
    std::vector<std::size_t> scatteredPieces_;

    FileKeys keys_;
    std::unique_ptr<ZoneApex> apex_;
    std::unique_ptr<ZoneDigest> digest_;
    std::unique_ptr<ScatteredRecords> scattered_;
};

} // namespace sigmill
