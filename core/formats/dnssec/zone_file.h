#pragma once

#include "formats/dnssec/zone_outline.h"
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
/// After them every set is whole in one of three places: among the apex records, among the records of scattered owners,
/// or within a single piece.
class ZoneFile {
public:
    ZoneFile(Source source, const std::string& origin, std::size_t blockSize, PendingWork& pending);

    /// Outlines the file and finds its scattered owners. The work for a small file may still run when this has ended.
    ReaderWork survey(const std::stop_token& stop);
    /// Comes once, when all work of the survey has run.
    const ZoneOutline& indexApex();
    /// Takes the records of those owners into memory, if there are any.
    ReaderWork gather(const std::stop_token& stop);

    /// For the work that follows: the ranges of consecutive pieces are taken in order, and read by any thread.
    ZoneText::Range take(const ZonePiece& piece, const std::stop_token& stop);
    /// Throws Error.
    void read(const ZonePiece& piece, const ZoneText::Range& range, const dns::ZoneParser::Taker& take,
              const dns::ZoneParser::Filter& wants = {}) const;
    /// Throws Error if the pieces were not the whole file, and Stopped.
    void finish(const std::stop_token& stop);

    const std::string& name() const { return name_; }
    const ZoneOutline& outline() const { return outline_; }
    /// The set of a record, unless that is whole within its piece.
    std::optional<RecordSet> heldSet(const dns::ZoneRecord& record) const;

private:
    enum class Stage { Skimming, Sorting, Gathering, Ready };

    void findScattered(std::size_t bucket);
    bool isScattered(std::string_view owner) const;
    void gatherPiece(const ZonePiece& piece, const ZoneText::Range& range);
    /// Without its scattered records no verdict can be given.
    void giveUp(Note why);
    void endStage(Stage next, const std::stop_token& stop);

    ZoneText text_;
    std::string name_;
    PendingWork& pending_;
    ZoneOutline outline_;
    ZoneSkimmer skimmer_;
    Stage stage_ = Stage::Skimming;
    /// The stage's next bucket or piece.
    std::size_t next_ = 0;

    std::mutex mutex_;
    std::vector<OwnerRun> scatteredOwners_;
    Zone scattered_;
    Note fatal_;
};

} // namespace sigmill
