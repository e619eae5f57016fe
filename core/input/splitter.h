#pragma once

#include "base/byte_count.h"
#include "files/stored_file.h"
#include "input/record_builder.h"
#include "input/record_run.h"
#include "syntax/refusal.h"

namespace sigmill {

struct SplitOptions {
    /// Files of up to this size on disk are taken whole even if they are compressed.
    std::uint64_t wholeFileBytes = 0;
    /// Passes see so much of a file that cannot be opened again, from memory. If it `holdsAll`, a longer one is
    /// refused.
    std::size_t heldBytes = 0;
    bool holdsAll = false;
};

/// Cuts files of any format into runs of records, which workers load, scan and parse side by side.
///
/// - Small files are taken whole, many to a run.
/// - A plain file is cut where the format's test sees a record start. A worker parses each piece of its block while
///   that is in the cache, and reads on to finish its last record. Then, in block order, it learns its first line and
///   whether the block before ended at its start. If not, it undoes its records and scans from where that one ended.
/// - Any other file is scanned as it is read, by one thread at a time, and then parsed by all.
template <typename Plan>
class Splitter : public Reader {
public:
    using Parser = RunParser<Plan>;
    using MakeParser = std::function<std::unique_ptr<Parser>(RecordBuilder&)>;
    /// Is shown the start of the file with that index, and whether it is taken whole. May throw Error.
    using Planner = std::function<Plan(const Sample& sample, std::size_t index, bool isWhole)>;

    /// A file that fails is reported to the findings.
    Splitter(std::vector<Source> files, Findings& findings, Planner planner, MakeParser makeParser,
             SplitOptions options = {})
        : files_(std::move(files)), findings_(findings), planner_(std::move(planner)),
          makeParser_(std::move(makeParser)), options_(options) {}

    ReaderWork next(const Request& request) override {
        return take(request, request.fileCount, {makeParser_, sizer_.sizeFor(request.wanted)});
    }

    /// For a pass over all files in runs of `size` bytes. A later pass gets at least as far in as many runs.
    ReaderWork nextOfPass(const Request& request, MakeParser makeParser, std::size_t size) {
        return take(request, files_.size(), {std::move(makeParser), size, true});
    }

    /// No work may be left.
    void rewind() {
        file_.reset();
        index_ = 0;
    }

private:
    /// Room for the end of a last record. A longer one goes to the window's own memory.
    static constexpr std::size_t slack = std::size_t{64} << 10;
    using Block = BlockFile::Block;
    using Run = RecordRun<Plan>;
    using Scanner = ScannerOf<Plan>;

    struct File : BlockFile {
        using BlockFile::BlockFile;
        std::size_t index = 0;
        Plan plan;
        /// Of the stream.
        std::unique_ptr<Scanner> scanner;
    };

    /// What a run is made of. A pass has its own parsers and sizes, and accounts for no bytes.
    struct Order {
        MakeParser makeParser;
        std::size_t size = 0;
        bool isPass = false;
    };

    ReaderWork take(const Request& request, std::size_t fileCount, Order order) {
        for (; index_ < fileCount; nextFile()) {
            if (ReaderWork work = file_ ? nullptr : takeWholeFiles(fileCount, order))
                return work;
            try {
                if (!file_)
                    open(order.isPass, request.stop);
                order.size = order.isPass ? order.size : sizer_.sizeFor(request.wanted);
                if (file_->source.signedBytes == Source::anyBytes)
                    return takeUntilFull(request, order);
                if (!file_->hasFailed)
                    return file_->isPlain() && file_->plan.findStart ? takeBlock(order) : takeScanned(request, order);
            } catch (const Error& error) {
                fail(files_[index_], error.note());
            }
        }
        return {};
    }

    void nextFile() {
        file_.reset();
        ++index_;
    }

    void fail(const Source& file, const Note& why) {
        if (!why.empty())
            findings_.fail(aboutFile(file.name(), why));
    }

    void open(bool isPass, const std::stop_token& stop) {
        Source& source = files_[index_];
        std::optional<std::string_view> held;
        if ((isPass || options_.holdsAll) && (source.path() == "-" || !isFile(source.path())))
            held = source.head(stop, options_.heldBytes + 1);
        if (held && held->size() > options_.heldBytes && options_.holdsAll)
            throw Error(Note(PHRASE("core", "%1 is too large: at most %2 MiB of such a file are read."), source.name(),
                             options_.heldBytes >> 20));
        file_ = std::make_shared<File>(source, isPass ? held : std::nullopt, stop);
        const std::string_view head = held ? held->substr(0, Source::headSize) : source.head(stop);
        file_->index = index_;
        file_->plan = planner_({source.path(), head}, index_, false);
        file_->cursor = {file_->plan.start, file_->plan.firstLine, index_};
        if (const std::size_t lines = index_ == 0 ? countOf(head, '\n') : 0)
            sizer_.note(lines, head.size());
    }

    ReaderWork takeWholeFiles(std::size_t fileCount, const Order& order) {
        const std::size_t first = index_;
        std::uint64_t bytes = 0;
        for (; index_ < fileCount && bytes < order.size && files_[index_].path() != "-"; ++index_) {
            const std::uint64_t one = options_.wholeFileBytes > 0
                                          ? sizeOfFile(files_[index_].path()).value_or(UINT64_MAX)
                                          : files_[index_].lastStoredSize().value_or(UINT64_MAX);
            if (one > std::max<std::uint64_t>(options_.wholeFileBytes, std::min(order.size, Source::headSize)) ||
                files_[index_].signedBytes == Source::anyBytes)
                break;
            bytes += one + 1;
        }
        if (index_ == first)
            return {};
        return [this, order, first, end = index_, bytes](RecordBuilder& builder) {
            builder.account(order.isPass ? 0 : bytes - (end - first));
            const auto parser = order.makeParser(builder);
            std::size_t records = 0;
            for (std::size_t index = first; index < end; ++index)
                records += readWhole(index, *parser, builder.stop());
            sizer_.note(records, bytes);
        };
    }

    /// Returns how many records it has.
    std::size_t readWhole(std::size_t index, Parser& parser, const std::stop_token& stop) {
        Source& file = files_[index];
        Run run{{.ordinal = index}};
        try {
            const Plan plan = planner_({file.path(), file.head(stop)}, index, true);
            TextWindow window(file, stop);
            window.drop(window.first(plan.start).size(), plan.firstLine);
            Scanner scanner = plan.scan(window, false);
            parser.start({file, index}, plan);
            run.scan(scanner, window, &parser);
            parser.finish();
        } catch (const Error& error) {
            run.failure = error.note();
        }
        fail(file, run.failure);
        file.close();
        return run.end.ordinal - index;
    }

    /// Parses record after record at once, until the files that they name fill the chunk, or a pipe pauses.
    ReaderWork takeUntilFull(const Request& request, const Order& order) {
        const std::shared_ptr<File> file = file_;
        TextWindow& window = file->stream(request.stop);
        const auto parser = order.makeParser(request.builder);
        parser->start({file->source, file->index, startScanner(*file, window)}, file->plan);
        Run run{file->cursor};
        bool goesOn = false;
        do {
            window.setShare(1);
            run.start = run.end;
            run.scan(*file->scanner, window, parser.get());
            goesOn = run.failure.empty() && run.end.offset > run.start.offset;
        } while (goesOn && !window.view().empty() && request.builder.size() < request.wanted &&
                 !request.builder.messages().isFull());
        parser->finish();
        file->cursor = run.end;
        fail(file->source, run.failure);
        if (!goesOn)
            nextFile();
        return [bytes = file->takeConsumed()](RecordBuilder& builder) { builder.account(bytes); };
    }

    /// False if it is under way already.
    static bool startScanner(File& file, TextWindow& window) {
        if (file.scanner)
            return false;
        window.drop(window.first(file.plan.start).size(), file.plan.firstLine);
        file.scanner.reset(new Scanner(file.plan.scan(window, false)));
        return true;
    }

    ReaderWork takeScanned(const Request& request, const Order& order) {
        const std::shared_ptr<File> file = file_;
        TextWindow& window = file->stream(request.stop);
        window.moveTo(request.builder.textSpace(order.size + slack));
        window.setShare(order.size, true);
        const bool isFirst = startScanner(*file, window);
        const auto run = std::make_shared<Run>(Run{file->cursor});
        run->scan(*file->scanner, window, nullptr);
        file->cursor = run->end;
        sizer_.note(run->records.size(), run->end.offset - run->start.offset);
        const std::uint64_t bytes = file->takeConsumed();
        // A scanner that stops short of its share has come to its end.
        if (window.isAtEnd() || !window.leavesRecord() || !run->failure.empty())
            nextFile();
        else
            window.moveTo({});
        return [this, file, order, run, isFirst, bytes](RecordBuilder& builder) {
            builder.account(order.isPass ? 0 : bytes);
            run->parseKept({file->source, file->index, isFirst}, file->plan, run->start, *order.makeParser(builder));
            fail(file->source, run->failure);
        };
    }

    ReaderWork takeBlock(const Order& order) {
        const std::shared_ptr<File> file = file_;
        const Block block = file->claim(file->plan, order.size);
        if (block.isLast)
            nextFile();
        return [this, file, order, block](RecordBuilder& builder) {
            try {
                readBlock(*file, block, order, builder);
            } catch (...) {
                builder.undo();
                file->hasFailed = true;
                file->turnstile.abandon(block.turn);
                throw;
            }
            builder.account(order.isPass ? 0 : block.size);
        };
    }

    void readBlock(File& file, const Block& block, const Order& order, RecordBuilder& builder) {
        // Which records are a shard's is known only at the block's turn.
        const bool parsesEarly = block.hasStart && (order.isPass || builder.takesAll());
        const std::size_t held = file.plan.keepsText || !parsesEarly || builder.options().digests ? block.size : 0;
        const std::span<char> room = held > 0 ? builder.textSpace(held + slack) : std::span<char>();
        std::size_t loaded = 0;
        const auto scanFrom = [&](const Cursor& start, Parser* parser) {
            const std::size_t skipped = std::min<std::uint64_t>(start.offset - block.offset, loaded);
            std::uint64_t reached = start.offset + loaded - skipped;
            const auto read = [&](std::span<char> buffer) {
                throwIfStopped(builder.stop());
                const std::size_t count = file.readAt(reached, buffer);
                reached += count;
                return count;
            };
            TextWindow window(read, start.line);
            window.moveTo(room.subspan(skipped), loaded - skipped);
            if (!block.isLast)
                window.setShare(block.offset + block.size - start.offset);
            Run run{start};
            Scanner scanner = file.plan.scan(window, start.state);
            run.scan(scanner, window, parser);
            loaded = std::min<std::uint64_t>(reached - block.offset, held);
            return run;
        };

        const bool isFirst = block.turn == 0;
        std::unique_ptr<Parser> early;
        if (parsesEarly) {
            early = order.makeParser(builder);
            early->start({file.source, file.index, isFirst, !isFirst}, file.plan);
        }
        Run run;
        if (block.hasStart)
            run = scanFrom(isFirst ? file.cursor : Cursor{block.offset, 0, 0, file.plan.likelyState}, early.get());
        loaded += file.readAt(block.offset + loaded, room.subspan(loaded, held - loaded));

        Cursor start;
        bool isRight = false;
        const bool hadTurn = file.turnstile.pass(block.turn, [&] {
            start = file.cursor;
            isRight = block.hasStart && start.offset == block.offset && start.state == run.start.state &&
                      (isFirst || run.failure.empty());
            const bool hasRecords = start.offset < block.offset + block.size + (block.isLast ? 1 : 0);
            if (!isRight)
                run = hasRecords ? scanFrom(start, nullptr) : Run{start};
            file.cursor = {run.end.offset, start.line + run.end.line - run.start.line,
                           start.ordinal + run.end.ordinal - run.start.ordinal, run.end.state};
            if (!run.failure.empty()) {
                file.cursor.offset = UINT64_MAX;
                file.hasFailed = true;
            }
        });
        if (!hadTurn)
            return builder.undo();
        if (held == block.size)
            file.hash(block, room);
        if (!block.isLast)
            sizer_.note(run.end.ordinal - run.start.ordinal, block.size);
        if (early && isRight) {
            builder.addLines(start.line - run.start.line);
            early->finish();
            return fail(file.source, run.failure);
        }
        early.reset();
        builder.undo();
        run.parseKept({file.source, file.index, isFirst}, file.plan, start, *order.makeParser(builder));
        fail(file.source, run.failure);
    }

    std::vector<Source> files_;
    Findings& findings_;
    Planner planner_;
    MakeParser makeParser_;
    SplitOptions options_;
    BlockSizer sizer_;
    std::size_t index_ = 0;
    std::shared_ptr<File> file_;
};

} // namespace sigmill
