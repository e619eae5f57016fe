#pragma once

#include "formats/dnssec/owner_register.h"
#include "formats/dnssec/zone.h"
#include "formats/dnssec/zone_text.h"

#include <atomic>
#include <map>
#include <mutex>

namespace sigmill {

/// Whole entries of a zone file, with all that it takes to read them on their own.
struct ZonePiece {
    std::uint64_t offset = 0;
    std::size_t size = 0;
    std::size_t signatures = 0;
    dns::ZoneContext context;
};

/// The sets that are always held in memory. Keys may come late, and a transfer ends with its SOA record again.
inline bool isApexType(std::uint16_t type) {
    return type == dns::soaType || type == dns::dnskeyType;
}

/// What the first pass over a zone file finds. It reads the data of none but the apex records.
struct ZoneOutline {
    std::vector<ZonePiece> pieces;
    /// The SOA and DNSKEY sets of every owner, and their RRSIGs.
    Zone apex;
    /// The other records' owners. Null for a file of one piece, whose records may come in any order.
    std::unique_ptr<OwnerRegister> owners;
    std::uint16_t dnsClass = dns::internetClass;
    bool hasRecords = false;
    /// The first directive that is not followed, which may be why something is missing.
    std::string directive;
    std::uint64_t directiveLine = 0;
    std::uint64_t diskBytes = 0;
    /// Why the pieces are not the whole file.
    Note failure;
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

    ZoneSkimmer(ZoneText& text, const std::string& origin, std::size_t blockSize, ZoneOutline& outline);
    ~ZoneSkimmer();

    /// None after the last block. The outline is whole once all tasks have run. Throws only Stopped.
    Task next(const std::stop_token& stop);

private:
    struct Skim;
    struct Block;

    void skimBlock(Block& block);
    void joinInOrder(std::uint64_t number, std::unique_ptr<Block> block);
    void join(Block& block);
    void keep(Skim& skim, std::uint64_t offset, std::uint64_t linesBefore);

    ZoneText& text_;
    const std::size_t blockSize_;
    const std::size_t overlap_;
    ZoneOutline& outline_;
    std::uint64_t blocksTaken_ = 0;
    std::atomic<bool> hasEnded_ = false;

    std::mutex mutex_;
    std::map<std::uint64_t, std::unique_ptr<Block>> skimmed_;
    std::uint64_t blocksJoined_ = 0;
    bool isJoining_ = false;
    dns::ZoneContext guess_;

    /// Where the joined blocks left off, and the start of an entry that they did not end.
    dns::ZoneContext context_;
    std::string openEntry_;
};

} // namespace sigmill
