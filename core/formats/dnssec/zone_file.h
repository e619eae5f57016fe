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

/// One zone file, and the passes that come before its verdicts. Each hands out its work as `Reader::next` does.
///
/// After them each owner's records are within a single piece, or else among the scattered ones.
class ZoneFile {
public:
    ZoneFile(Source source, const std::string& origin, const ReadOptions& options);

    /// Outlines the file, sorts its tables and reads its keys.
    ReaderWork survey(const std::stop_token& stop);
    /// Brings the records of scattered owners together, if there are any.
    ReaderWork gather(const std::stop_token& stop);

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
    enum class Stage { Skimming, Sorting, Gathering, Grouping, Ready };

    void readApex(const std::stop_token& stop);
    ReaderWork forNextBuckets(void (ZoneFile::*task)(std::size_t bucket));
    void sortBucket(std::size_t bucket);
    void groupBucket(std::size_t bucket) { scattered_->group(bucket); }
    void gatherPiece(std::size_t piece, const ZoneText::Range& range);
    ReaderWork prepare(std::function<void()> task);
    void endStage(Stage next, const std::stop_token& stop);

    const ReadOptions& options_;
    ZoneText text_;
    std::string name_;
    PendingWork pending_;
    ZoneOutline outline_;
    std::unique_ptr<ZoneSkimmer> skimmer_;
    Stage stage_ = Stage::Skimming;
    /// The stage's next bucket or piece.
    std::size_t next_ = 0;

    FileKeys keys_;
    std::unique_ptr<ZoneApex> apex_;
    std::unique_ptr<ZoneDigest> digest_;
    std::unique_ptr<ScatteredRecords> scattered_;

    std::mutex mutex_;
    /// For each piece. Empty if none has.
    std::vector<bool> hasScattered_;
    Note fatal_;
};

} // namespace sigmill
