#include "input/row_reader.h"

#include "files/scratch.h"
#include "input/parallel_row_splitter.h"
#include "input/record_builder.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace sigmill {
namespace {

/// A block never holds a whole row that is too large.
constexpr std::size_t largestBlock = maxRecordBytes / 2;

/// A large block has left the cache by the time that it is parsed.
void prefetchAhead(std::span<const char> block, const BlockRows::Row& row) {
    constexpr std::size_t distance = 2048;
    constexpr std::size_t cacheLine = 64;
    const std::size_t end = std::min(row.begin + distance + std::min<std::size_t>(row.size, distance), block.size());
    for (std::size_t at = row.begin + distance; at < end; at += cacheLine)
        __builtin_prefetch(&block[at]);
}

class RowReader : public Reader {
public:
    RowReader(Source file, RowPlanner planner) : file_(std::move(file)), planner_(std::move(planner)) {}

    ReaderWork next(const Request& request) override {
        if (ended_)
            return {};
        ParallelRowSplitter& splitter = splitter_ ? *splitter_ : begin(request.stop);
        const Block block = claim(splitter, request);
        if (block.isLast)
            ended_ = true;
        return [this, &splitter, block](RecordBuilder& builder) {
            builder.account(block.bytesOnDisk);
            if (const auto rows = split(splitter, block))
                parse(*rows, block, builder);
        };
    }

private:
    struct Block {
        std::uint64_t turn = 0;
        std::span<char> bytes;
        /// Where the work is to load it from, unless it is loaded already.
        std::optional<std::uint64_t> offset;
        std::uint64_t bytesOnDisk = 0;
        bool isLast = false;
        bool isEndless = false;
    };

    ParallelRowSplitter& begin(const std::stop_token& stop) {
        const std::string_view head = file_.head(stop);
        plan_ = planner_({file_.path(), head});
        // A log's lines may have carriage returns within them.
        const char newline = plan_.separator == 0 && head.find('\n') != std::string_view::npos ? '\n' : newlineOf(head);
        if (const auto headLines = static_cast<std::size_t>(std::ranges::count(head, newline)))
            noteRows(headLines, head.size());
        plainSize_ = file_.plainSize(stop);
        offset_ = plan_.start;
        if (!plainSize_)
            file_.read(threadScratch(plan_.start), stop);
        return splitter_.emplace(RowScanner(newline, plan_.separator), plan_.firstLine, plan_.breaks);
    }

    Block claim(const ParallelRowSplitter& splitter, const Request& request) {
        // A few long rows say little of the next, which may be millions of short ones.
        const std::size_t trusted = std::max<std::size_t>(rowsSeen_ * rowsSeen_, 4);
        const std::size_t rows = std::clamp<std::size_t>(request.wanted, 1, trusted);
        const std::size_t size = std::min(rows * rowBytes_, largestBlock);
        Block block;
        if (plainSize_) {
            const std::uint64_t left = *plainSize_ - std::min(offset_, *plainSize_);
            block.bytes = threadScratch(std::min<std::uint64_t>(size, left));
            block.offset = offset_;
            block.bytesOnDisk = block.bytes.size();
            block.isLast = left <= size;
            offset_ += block.bytes.size();
        } else {
            // Unlike a plain file, a pipe or compressed data may never end.
            block.isEndless = splitter.openRowBytes() > maxDocumentBytes;
            block.bytes = threadScratch(size);
            block.bytes = block.bytes.first(block.isEndless ? 0 : file_.readPromptly(block.bytes, request.stop));
            block.bytesOnDisk = file_.consumed() - std::exchange(consumed_, file_.consumed());
            block.isLast = block.bytes.empty();
        }
        block.turn = turns_++;
        return block;
    }

    std::optional<BlockRows> split(ParallelRowSplitter& splitter, const Block& block) {
        try {
            const auto load = [&](std::size_t offset, std::size_t size) {
                if (block.offset)
                    file_.readAt(*block.offset + offset, block.bytes.subspan(offset, size));
            };
            return splitter.split(block.turn, {block.bytes.data(), block.bytes.size()}, block.isLast, load);
        } catch (...) {
            splitter.abandon(block.turn);
            ended_ = true;
            throw;
        }
    }

    void noteRows(std::size_t count, std::size_t bytes) {
        rowsSeen_ = count;
        rowBytes_ = bytes / count;
    }

    void parse(const BlockRows& rows, const Block& block, RecordBuilder& builder) {
        if (rows.inner.empty())
            noteRows(1, std::min(2 * rowBytes_, largestBlock));
        else
            noteRows(rows.inner.size(), block.bytes.size());
        builder.setSource(file_.name());
        if (block.turn == 0 && plan_.readPreamble && builder.takes(0))
            plan_.readPreamble(builder);
        const auto parser = plan_.makeParser(builder);
        const auto parseJoined = [&](const BlockRows::Joined& row, bool unterminated) {
            if (!builder.takes(row.ordinal))
                return;
            if (row.tooLarge)
                builder.rejectTooLarge({row.line});
            else
                parser->parse({row.text, row.line, unterminated, row.isPiece});
        };
        if (rows.first)
            parseJoined(*rows.first, false);
        for (std::uint64_t ordinal = rows.ordinal; const BlockRows::Row& row : rows.inner) {
            if (builder.takes(ordinal++)) {
                prefetchAhead(block.bytes, row);
                parser->parse({{block.bytes.data() + row.begin, row.size}, rows.line + row.line});
            }
        }
        if (!rows.last)
            return;
        parseJoined(*rows.last, true);
        if (block.isEndless)
            throw Error(Note(PHRASE("core", "%1 is read no further: line %2 has not ended after %3 MiB."), file_.name(),
                             rows.last->line, maxDocumentBytes >> 20));
        if (rows.quoteOpen)
            throw Error(Note(PHRASE("core", "%1 is cut short, or a quote in the row on line %2 is never closed."),
                             file_.name(), rows.last->line));
    }

    Source file_;
    RowPlanner planner_;
    RowPlan plan_;
    std::optional<ParallelRowSplitter> splitter_;
    std::optional<std::uint64_t> plainSize_;
    std::uint64_t offset_ = 0;
    std::uint64_t consumed_ = 0;
    std::uint64_t turns_ = 0;
    /// The number and the length of recent rows, by which blocks are sized.
    std::atomic<std::size_t> rowsSeen_ = 0;
    std::atomic<std::size_t> rowBytes_ = Source::headSize;
    std::atomic<bool> ended_ = false;
};

} // namespace

std::unique_ptr<Reader> openRows(Source file, RowPlanner planner) {
    return std::make_unique<RowReader>(std::move(file), std::move(planner));
}

} // namespace sigmill
