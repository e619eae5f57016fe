#include "input/parallel_row_splitter.h"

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
    constexpr std::size_t pieceSize = 256 << 10;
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

    std::unique_lock lock(mutex_);
    turnPassed_.wait(lock, [&] { return turn_ == turn || abandonedAt_ < turn; });
    if (turn_ != turn)
        return std::nullopt;
    BlockRows rows;
    join(rows, block, std::move(guess));
    if (isLast) {
        rows.quoteOpen = scanner_.inQuotes();
        rows.last = closeRow();
    }
    ++turn_;
    lock.unlock();
    turnPassed_.notify_all();
    return rows;
}

void ParallelRowSplitter::abandon(std::uint64_t turn) {
    const std::lock_guard lock(mutex_);
    abandonedAt_ = std::min(abandonedAt_, turn);
    turnPassed_.notify_all();
}

void ParallelRowSplitter::join(BlockRows& rows, std::string_view block, std::optional<Scan> guess) {
    const std::size_t end = extendRow(block);
    if (end == std::string_view::npos)
        return;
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

/// Adds to the open row, and gives the place of the line ending that closes it, or npos.
std::size_t ParallelRowSplitter::extendRow(std::string_view block) {
    const auto scan = [&](std::size_t from, std::size_t to) {
        const std::size_t end = scanner_.findEnd(block.substr(0, to), from, line_);
        carry(block.substr(0, std::min(end, to)).substr(from));
        return end;
    };
    if (openRowBytes_ >= maxRecordBytes || openRowBytes_ + block.size() < maxRecordBytes)
        return scan(0, block.size());
    const std::size_t atLimit = maxRecordBytes - openRowBytes_;
    if (const std::size_t end = scan(0, atLimit); end != std::string_view::npos)
        return end;
    // A stray quote is given up at the limit: the row is kept, and ends with its current line.
    if (scanner_.inQuotes() && swallowsRows_(openRow_)) {
        scanner_ = RowScanner(fresh_.newline(), 0);
        openRowLimit_ = 2 * maxRecordBytes;
    }
    return scan(atLimit, block.size());
}

void ParallelRowSplitter::carry(std::string_view piece) {
    openRowBytes_ += piece.size();
    // One more for the carriage return of a row of the greatest length.
    if (openRowBytes_ <= openRowLimit_ + 1)
        openRow_ += piece;
}

std::optional<BlockRows::Joined> ParallelRowSplitter::closeRow() {
    BlockRows::Joined row{.text = std::exchange(openRow_, {}), .line = openRowLine_, .ordinal = ordinal_};
    row.text.resize(withoutReturn(row.text).size());
    const std::uint64_t limit = std::exchange(openRowLimit_, maxRecordBytes);
    row.tooLarge = openRowBytes_.exchange(0) > limit + 1 || row.text.size() > limit;
    if (row.text.empty() && !row.tooLarge)
        return std::nullopt;
    ++ordinal_;
    return row;
}

} // namespace sigmill
