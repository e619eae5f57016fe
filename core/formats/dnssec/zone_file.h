#pragma once

#include "formats/dnssec/scattered_records.h"
#include "formats/dnssec/zone_apex.h"
#include "formats/dnssec/zone_digest.h"
#include "formats/dnssec/zone_keys.h"
#include "input/reader.h"

#include <condition_variable>

namespace sigmill {

/// Counts a reader's work that is under way, so that a pass can wait for the one before it.
class PendingWork {
public:
    /// `work` counts until it has run, thrown or been dropped.
    ReaderWork track(ReaderWork work);
    /// Throws Stopped.
    void wait(const std::stop_token& stop);

private:
    std::mutex mutex_;
    std::condition_variable idle_;
    std::size_t count_ = 0;
};

/// How much of a file's progress the survey stands for.
inline constexpr double skimmingShare = 0.25;

/// One zone file, and the passes that come before its verdicts. They throw only Stopped.
///
/// After them each owner's records are within a single piece, or else among the scattered ones.
class ZoneFile {
public:
    ZoneFile(Source source, const std::string& origin, const ReadOptions& options);

    /// Hands out the next block of the first pass, as `Reader::next` does.
    ReaderWork skim(const std::stop_token& stop);
    /// Ends that pass, reads the keys, and sorts the tables on so many cores, or on all for 0.
    void survey(unsigned cores, const std::stop_token& stop);
    /// Brings the records of scattered owners together, if there are any.
    void gather(const std::stop_token& stop);

    /// For the work that follows: the ranges of consecutive pieces are taken in order, and read by any thread.
    ZoneText::Range take(std::size_t piece, const std::stop_token& stop);
    /// Replaces `zone` with the piece's records that the filter wants. Throws Error.
    void read(std::size_t piece, const ZoneText::Range& range, Zone& zone,
              const dns::ZoneParser::Filter& wants = {}) const;
    /// Throws Error if the pieces were not the whole file, and Stopped.
    void finish(const std::stop_token& stop);

    const std::string& name() const { return name_; }
    const ZoneOutline& outline() const { return outline_; }
    FileKeys& keys() { return keys_; }
    PendingWork& pending() { return pending_; }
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
    ZoneText text_;
    std::string name_;
    PendingWork pending_;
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
