#pragma once

#include "input/reader.h"

#include <atomic>

namespace sigmill {

/// Cuts a file into consecutive blocks without regard to its records. The blocks of a plain file are loaded by the
/// workers, side by side. Others are read as they are claimed.
class BlockFeed {
public:
    /// A block never holds a whole record that is too large.
    static constexpr std::size_t largestBlock = maxRecordBytes / 2;
    /// So much can be loaded and then scanned while it is in the processor's cache.
    static constexpr std::size_t pieceSize = std::size_t{256} << 10;

    struct Block {
        std::uint64_t turn = 0;
        std::span<char> bytes;
        /// Where it is to be loaded from, unless it is loaded already.
        std::optional<std::uint64_t> offset;
        std::uint64_t bytesOnDisk = 0;
        bool isLast = false;
        std::string_view text() const { return {bytes.data(), bytes.size()}; }
    };

    /// Nothing of the file has been read but its head, within which the first block is to `start`.
    BlockFeed(Source& file, std::size_t start, const std::stop_token& stop);

    bool isPlain() const { return size_.has_value(); }
    /// For `Reader::next`. Throws as `Source` does.
    Block claim(const Request& request);
    /// An empty last block, to give up on a file.
    Block claimEnd() { return {.turn = turns_++, .isLast = true}; }

    /// The following are for the work, on any thread.
    void load(const Block& block, std::size_t offset, std::size_t size) const;
    /// Call it for each block once that and all before it are loaded. It may wait for those.
    void hash(const Block& block) const;
    /// Blocks are sized by the records that recent ones had.
    void noteRecords(std::size_t count, std::size_t bytes);

private:
    Source& file_;
    std::optional<std::uint64_t> size_;
    std::uint64_t offset_;
    std::uint64_t consumed_ = 0;
    std::uint64_t turns_ = 0;
    std::atomic<std::size_t> recordsSeen_ = 0;
    std::atomic<std::size_t> recordBytes_ = Source::headSize;
};

} // namespace sigmill
