#pragma once

#include "formats/dnssec/nsec3_table.h"
#include "formats/dnssec/owner_table.h"
#include "formats/dnssec/zone.h"
#include "formats/dnssec/zone_text.h"
#include "input/turnstile.h"

#include <atomic>
#include <mutex>

namespace sigmill {

/// Whole entries of a zone file, with all that it takes to read them on their own.
struct ZonePiece {
    std::uint64_t offset = 0;
    std::size_t size = 0;
    std::size_t signatures = 0;
    std::uint64_t lines = 0;
    dns::ZoneContext context;

    /// About the memory that its records may take in a chunk, where each line could be an error.
    std::uint64_t weight() const { return std::max<std::uint64_t>(size, 128 * lines); }
};

/// What the first pass over a zone file finds. It reads the data of few types.
struct ZoneOutline {
    std::vector<ZonePiece> pieces;
    /// The records that say how to check the rest, of every owner: SOA, NSEC3PARAM, ZONEMD, and DNSKEY with its RRSIGs.
    Zone held;
    /// These two have one bucket if the file is one block.
    std::unique_ptr<OwnerTable> owners;
    std::unique_ptr<Nsec3Table> links;
    /// A transfer ends with its SOA record again. That one is left out, or the apex would be scattered.
    std::uint64_t closingSoaLine = 0;
    std::uint16_t dnsClass = dns::internetClass;
    std::size_t signedPieces = 0;
    bool hasRecords = false;
    bool hasNsec = false;
    /// The first directive that is not followed, which may be why something is missing.
    std::string directive;
    std::uint64_t directiveLine = 0;
    std::uint64_t diskBytes = 0;
    /// Why the pieces are not the whole file.
    Note failure;

    /// Of the text in its pieces.
    std::uint64_t size() const { return pieces.empty() ? 0 : pieces.back().offset + pieces.back().size; }
};

/// Makes that pass in blocks, each on its own thread.
///
/// A thread cuts its block where the owner seems to change, guesses the origin there, and skims from that place. The
/// results are joined in order. Where a guess was wrong or a cut fell within an entry, the block is skimmed again, so
/// the outline depends on the text alone.
class ZoneSkimmer {
public:
    /// Returns the bytes on disk that it stands for.
    using Task = std::function<std::uint64_t()>;

    /// `isWhole` says that the rules for a whole zone apply, which need the NSEC and NSEC3 records.
    ZoneSkimmer(ZoneText& text, const std::string& origin, std::size_t blockSize, bool isWhole, ZoneOutline& outline);

    /// None after the last block. The outline is whole once all tasks have run. Throws only Stopped.
    Task next(const std::stop_token& stop);

private:
    struct Skim;

    void skimBlock(std::uint64_t number, const ZoneText::Range& range, bool isLast);
    void join(Skim& skim, std::string_view text, std::uint64_t start, bool isAll);
    void hold(const dns::ZoneRecord& record, Skim& skim);
    void keep(Skim& skim, std::uint64_t offset, std::uint64_t linesBefore);

    ZoneText& text_;
    const std::size_t blockSize_;
    const std::size_t overlap_;
    const bool isWhole_;
    ZoneOutline& outline_;
    std::uint64_t blocksTaken_ = 0;
    std::atomic<bool> hasEnded_ = false;

    Turnstile turnstile_;
    std::mutex guessMutex_;
    dns::ZoneContext guess_;

    /// Where the joined blocks left off, and the start of an entry that they did not end.
    dns::ZoneContext context_;
    std::string openEntry_;
    /// The place of the first SOA record among the held ones.
    std::optional<std::size_t> firstSoa_;
};

} // namespace sigmill
