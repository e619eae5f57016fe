#include "input/row_reader.h"

#include "base/byte_count.h"
#include "base/prefetch.h"
#include "input/block_feed.h"
#include "input/parallel_row_splitter.h"
#include "input/record_builder.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace sigmill {
namespace {

class RowReader : public Reader {
public:
    RowReader(Source file, RowPlanner planner) : file_(std::move(file)), planner_(std::move(planner)) {}

    ReaderWork next(const Request& request) override {
        if (ended_)
            return {};
        if (!reading_)
            begin(request.stop);
        // Unlike a plain file, a pipe or compressed data may never end.
        const bool isEndless = !reading_->feed.isPlain() && reading_->splitter.openRowBytes() > maxDocumentBytes;
        const Block block = isEndless ? reading_->feed.claimEnd() : reading_->feed.claim(request);
        if (block.isLast)
            ended_ = true;
        return [this, block, isEndless](RecordBuilder& builder) {
            builder.account(block.bytesOnDisk);
            if (const auto rows = split(block)) {
                reading_->feed.hash(block);
                reading_->feed.noteRecords(rows->inner.size(), block.bytes.size());
                parse(*rows, block, isEndless, builder);
            }
        };
    }

private:
    using Block = BlockFeed::Block;
    struct Reading {
        BlockFeed feed;
        ParallelRowSplitter splitter;

        Reading(Source& file, const RowPlan& plan, char newline, const std::stop_token& stop)
            : feed(file, plan.start, stop), splitter(RowScanner(newline, plan.separator), plan.firstLine, plan.breaks) {
        }
    };

    void begin(const std::stop_token& stop) {
        const std::string_view head = file_.head(stop);
        plan_ = planner_({file_.path(), head});
        // A log's lines may have carriage returns within them.
        const char newline = plan_.separator == 0 && head.find('\n') != std::string_view::npos ? '\n' : newlineOf(head);
        const std::size_t headLines = countOf(head, newline);
        reading_ = std::make_unique<Reading>(file_, plan_, newline, stop);
        if (headLines > 0)
            reading_->feed.noteRecords(headLines, head.size());
    }

    std::optional<BlockRows> split(const Block& block) {
        try {
            const auto load = [&](std::size_t offset, std::size_t size) { reading_->feed.load(block, offset, size); };
            return reading_->splitter.split(block.turn, block.text(), block.isLast, load);
        } catch (...) {
            reading_->splitter.abandon(block.turn);
            ended_ = true;
            throw;
        }
    }

    void parse(const BlockRows& rows, const Block& block, bool isEndless, RecordBuilder& builder) {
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
                // A large block has left the cache by now.
                prefetchAhead(asBytes(block.text()), row.begin, row.size);
                parser->parse({{block.bytes.data() + row.begin, row.size}, rows.line + row.line});
            }
        }
        if (!rows.last)
            return;
        parseJoined(*rows.last, true);
        if (isEndless)
            throw Error(Note(PHRASE("core", "%1 is read no further: line %2 has not ended after %3 MiB."), file_.name(),
                             rows.last->line, maxDocumentBytes >> 20));
        if (rows.quoteOpen)
            throw Error(Note(PHRASE("core", "%1 is cut short, or a quote in the row on line %2 is never closed."),
                             file_.name(), rows.last->line));
    }

    Source file_;
    RowPlanner planner_;
    RowPlan plan_;
    std::unique_ptr<Reading> reading_;
    std::atomic<bool> ended_ = false;
};

} // namespace

std::unique_ptr<Reader> openRows(Source file, RowPlanner planner) {
    return std::make_unique<RowReader>(std::move(file), std::move(planner));
}

} // namespace sigmill
