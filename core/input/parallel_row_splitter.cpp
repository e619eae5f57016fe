#include "input/parallel_row_splitter.h"

#include "input/block_feed.h"

#include <utility>

namespace sigmill {

/// A block's rows after the line ending that closes its first.
struct ParallelRowSplitter::Scan {
    RowScanner scanner;
    std::size_t start = 0;
    /// Where the row begins that has not ended, and how far it is scanned.
    std::size_t rest = start;
    std::size_t reached = start;
    std::uint64_t linesBeforeRest = 0;
    std::uint64_t lines = 0;
    std::vector<BlockRows::Row> rows;

    /// Goes on to the end of `loaded`, which is the start of the block.
    void advance(std::string_view loaded) {
        for (;;) {
            if (reached == rest) {
                for (; rest < loaded.size() && loaded[rest] == scanner.newline(); ++rest)
                    ++lines;
                reached = rest;
                linesBeforeRest = lines;
            }
            const std::size_t end = scanner.findEnd(loaded, reached, lines);
            if (end == std::string_view::npos)
                break;
            if (const std::size_t size = withoutReturn(loaded.substr(rest, end - rest)).size(); size > 0)
                rows.push_back({static_cast<std::uint32_t>(rest), static_cast<std::uint32_t>(size),
                                static_cast<std::uint32_t>(linesBeforeRest)});
            reached = rest = end + 1;
        }
        reached = loaded.size();
    }
};

std::optional<BlockRows>
ParallelRowSplitter::split(std::uint64_t turn, std::string_view block, bool isLast,
                           const std::function<void(std::size_t offset, std::size_t size)>& load) {
    constexpr std::size_t pieceSize = BlockFeed::pieceSize;
    std::optional<Scan> guess;
    for (std::size_t offset = 0; offset < block.size(); offset += pieceSize) {
        const std::string_view loaded = block.substr(0, offset + pieceSize);
        load(offset, loaded.size() - offset);
        // Within a row that is too large already, a guess is likely to be wasted.
        if (!guess && openRowBytes() <= maxRecordBytes)
            if (const std::size_t ending = loaded.find(fresh_.newline(), offset); ending != std::string_view::npos)
                guess = Scan{fresh_, ending + 1};
        if (guess)
            guess->advance(loaded);
    }

    std::optional<BlockRows> rows;
    turnstile_.pass(turn, [&] {
        join(rows.emplace(), block, std::move(guess));
        if (isLast) {
            rows->quoteOpen = scanner_.inQuotes();
            rows->last = closeRow();
        }
    });
    return rows;
}

void ParallelRowSplitter::join(BlockRows& rows, std::string_view block, std::optional<Scan> guess) {
    const std::size_t end = scanner_.findEnd(block, 0, line_);
    carry(block.substr(0, end));
    if (end == std::string_view::npos) {
        rows.first = breakRow();
        return;
    }
    rows.first = closeRow();

    Scan scan = guess && guess->start == end + 1 ? std::move(*guess) : Scan{fresh_, end + 1};
    scan.advance(block);
    rows.line = line_;
    rows.ordinal = ordinal_;
    rows.inner = std::move(scan.rows);
    ordinal_ += rows.inner.size();
    openRowLine_ = line_ + scan.linesBeforeRest;
    line_ += scan.lines;
    scanner_ = scan.scanner;
    carry(block.substr(scan.rest));
}

/// Takes a piece off the open row while the next block, of half a record at most, is still sure to fit.
std::optional<BlockRows::Joined> ParallelRowSplitter::breakRow() {
    if (breaks_.empty() || openRow_.size() < maxRecordBytes / 2 || openRow_.size() != openRowBytes_)
        return std::nullopt;
    const std::size_t end = openRow_.find_last_of(breaks_);
    if (end == std::string::npos)
        return std::nullopt;
    BlockRows::Joined piece{.line = openRowLine_, .ordinal = ordinal_, .isPiece = true};
    piece.text = std::exchange(openRow_, openRow_.substr(end + 1));
    piece.text.resize(end + 1);
    openRowBytes_ = openRow_.size();
    openRowIsBroken_ = true;
    return piece;
}

void ParallelRowSplitter::carry(std::string_view piece) {
    openRowBytes_ += piece.size();
    // One more for the carriage return of a row of the greatest length.
    if (openRowBytes_ <= maxRecordBytes + 1)
        openRow_ += piece;
}

std::optional<BlockRows::Joined> ParallelRowSplitter::closeRow() {
    BlockRows::Joined row{.text = std::exchange(openRow_, {}), .line = openRowLine_, .ordinal = ordinal_};
    row.text.resize(withoutReturn(row.text).size());
    row.tooLarge = openRowBytes_.exchange(0) > maxRecordBytes + 1 || row.text.size() > maxRecordBytes;
    row.isPiece = std::exchange(openRowIsBroken_, false);
    if (row.text.empty() && !row.tooLarge && !row.isPiece)
        return std::nullopt;
    ++ordinal_;
    return row;
}

} // namespace sigmill
