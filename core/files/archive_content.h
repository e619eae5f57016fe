#pragma once

#include "files/archive_reader.h"
#include "system/cores.h"
#include "system/spool.h"

#include <atomic>
#include <deque>
#include <list>
#include <mutex>

namespace sigmill {

/// The memory that an open archive may take.
struct ArchiveMemory {
    /// From the first pass: so much of the first members, as much of the starts of further ones, and as much of tiny
    /// ones, such as signatures.
    std::size_t keptBytes = std::size_t{16} << 20;
    /// The blocks that later passes inflated last. Each worker may be within 8 MiB of its own.
    std::size_t blockBytes = std::size_t{1} << 20;
    std::size_t blocks = 32 + std::size_t{8} * usableCores();
};

/// Gives the bytes of an archive's members at any offset, though libarchive only goes forwards.
///
/// What the first pass does not keep in memory is the rest, which is inflated again as it is asked for. Readers go
/// through the members in order, so that takes one pass for each of theirs. The rest goes into a `Spool` only if the
/// archive cannot be opened again, or once readers have gone back and forth for more than a few passes.
class ArchiveContent {
public:
    /// Starts a later pass. Empty if there can be none.
    using Reopen = std::function<std::unique_ptr<ArchiveReader>()>;

    ArchiveContent(Reopen reopen, const ArchiveMemory& memory);

    /// For the first pass, at each of its entries. Returns the number of the entry's data, which is left out unless it
    /// `isWanted`.
    std::size_t add(ArchiveReader& reader, std::uint64_t statedSize, bool isWanted);

    std::uint64_t size(std::size_t data) const { return data_[data].size(); }
    /// Whether reading out of order costs further passes.
    bool prefersOrder() const { return !isSpooled_ && restSize_ > memory_.blocks * memory_.blockBytes; }
    /// Fills all of `buffer`. Thread-safe. Throws Stopped, and after one Error that same one for all of the rest.
    void readAt(std::size_t data, std::uint64_t offset, std::span<char> buffer);
    /// That Error's note, if any.
    Note failure() const;

private:
    struct Data {
        std::uint64_t entry = 0;
        std::string kept;
        /// The place of its further bytes in the rest.
        std::uint64_t restStart = 0;
        std::uint64_t restEnd = 0;

        std::uint64_t size() const { return kept.size() + restEnd - restStart; }
    };

    /// A later pass, with its place among the entries, in the current one, and in the rest.
    struct Pass {
        std::unique_ptr<ArchiveReader> reader;
        std::uint64_t entries = 0;
        std::uint64_t inEntry = 0;
        std::uint64_t inRest = 0;
    };

    using Block = std::shared_ptr<char[]>;

    std::size_t sizeToKeep(std::uint64_t size) const;
    Block cached(std::uint64_t number) const;
    Block inflate(std::uint64_t number);
    Pass takePassBefore(std::uint64_t offset);
    void read(Pass& pass, std::uint64_t offset, std::span<char> buffer);
    std::size_t blockSize(std::uint64_t number) const;

    Reopen reopen_;
    ArchiveMemory memory_;
    std::deque<Data> data_;
    std::uint64_t entries_ = 0;
    std::size_t keptSize_ = 0;
    std::uint64_t restSize_ = 0;

    /// One thread inflates at a time, and meanwhile others read from the cache.
    mutable std::mutex inflating_;
    std::list<Pass> passes_;
    std::uint64_t passCost_ = 0;
    std::uint64_t spent_ = 0;
    std::vector<char> skipped_ = std::vector<char>(Source::headSize);
    Note failure_;
    Spool spool_;
    std::atomic<bool> isSpooled_;

    mutable std::mutex caching_;
    std::deque<std::pair<std::uint64_t, Block>> cache_;
};

} // namespace sigmill
