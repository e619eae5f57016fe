#include "formats/text/row_relay.h"

#include <utility>

namespace sigmill {

/// A block's rows after the line ending that closes its first.
struct RowRelay::Scan {
    std::size_t start = 0;
    std::vector<BlockRows::Row> rows;
    /// Where the row begins that goes on in the next block, and how many line endings lie before it and in all.
    std::size_t rest = 0;
    std::uint64_t linesBeforeRest = 0;
    std::uint64_t lines = 0;
    RowScanner scanner;
};

RowRelay::Scan RowRelay::scanFrom(std::string_view block, std::size_t start) const {
    Scan scan{.start = start, .rest = start, .scanner = fresh_};
    for (;;) {
        for (; scan.rest < block.size() && block[scan.rest] == fresh_.newline(); ++scan.rest)
            ++scan.lines;
        scan.linesBeforeRest = scan.lines;
        const std::size_t end = scan.scanner.findEnd(block, scan.rest, scan.lines);
        if (end == std::string_view::npos)
            return scan;
        if (const std::size_t size = withoutReturn(block.substr(scan.rest, end - scan.rest)).size(); size > 0)
            scan.rows.push_back({static_cast<std::uint32_t>(scan.rest), static_cast<std::uint32_t>(size),
                                 static_cast<std::uint32_t>(scan.linesBeforeRest)});
        scan.rest = end + 1;
    }
}

std::optional<BlockRows> RowRelay::split(std::uint64_t turn, std::string_view block, bool isLast) {
    // Within a row that is too large already, the guess is likely to be wasted.
    const std::size_t ending = openRowBytes() > maxRecordBytes ? std::string_view::npos : block.find(fresh_.newline());
    Scan guess = scanFrom(block, ending == std::string_view::npos ? block.size() : ending + 1);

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

void RowRelay::abandon(std::uint64_t turn) {
    const std::lock_guard lock(mutex_);
    abandonedAt_ = std::min(abandonedAt_, turn);
    turnPassed_.notify_all();
}

void RowRelay::join(BlockRows& rows, std::string_view block, Scan guess) {
    const std::size_t end = scanner_.findEnd(block, 0, line_);
    carry(block.substr(0, end));
    if (end == std::string_view::npos)
        return;
    rows.first = closeRow();

    Scan scan = guess.start == end + 1 ? std::move(guess) : scanFrom(block, end + 1);
    rows.line = line_;
    rows.ordinal = ordinal_;
    rows.inner = std::move(scan.rows);
    ordinal_ += rows.inner.size();
    openRowLine_ = line_ + scan.linesBeforeRest;
    line_ += scan.lines;
    scanner_ = scan.scanner;
    carry(block.substr(scan.rest));
}

void RowRelay::carry(std::string_view piece) {
    openRowBytes_ += piece.size();
    // One more for the carriage return of a row of the greatest length.
    if (openRowBytes_ <= maxRecordBytes + 1)
        openRow_ += piece;
}

std::optional<BlockRows::Joined> RowRelay::closeRow() {
    BlockRows::Joined row{.text = std::exchange(openRow_, {}), .line = openRowLine_, .ordinal = ordinal_};
    row.text.resize(withoutReturn(row.text).size());
    row.tooLarge = openRowBytes_.exchange(0) > maxRecordBytes + 1 || row.text.size() > maxRecordBytes;
    if (row.text.empty() && !row.tooLarge)
        return std::nullopt;
    ++ordinal_;
    return row;
}

} // namespace sigmill
