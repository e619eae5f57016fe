#include "formats/archive_input.h"
#include "formats/recognition.h"
#include "formats/shares.h"
#include "formats/signed_lists.h"
#include "input/crl_scopes.h"
#include "input/record_builder.h"
#include "system/cores.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <condition_variable>
#include <deque>
#include <utility>

namespace sigmill {
namespace {

/// A reader and the bytes on disk that its chunks have yet to account for.
struct ReaderState {
    std::vector<Source> files;
    const Format* format = nullptr;
    std::unique_ptr<Reader> reader;
    Shard shard;
    std::uint64_t shardOffset = 0;
    bool failed = false;
    /// A thread is in its `next`.
    bool busy = false;
    /// One more than the sequence of its latest chunk.
    std::uint64_t lastServed = 0;
    /// Its turns that are not over, and its work that is under way.
    std::size_t holders = 0;
    std::uint64_t unaccounted = 0;

    /// Returns `bytes` as far as they were expected, and all the rest for the last holder.
    std::uint64_t release(std::uint64_t bytes) {
        bytes = --holders == 0 ? unaccounted : std::min(bytes, unaccounted);
        unaccounted -= bytes;
        return bytes;
    }
};

/// Consecutive files that one reader reads: all up to its `fileCount`th.
struct ReaderTurn {
    std::shared_ptr<ReaderState> reading;
    std::size_t fileCount = 0;
    /// Counts the turns. It is the `Chunk::part` of this one's chunks.
    std::uint64_t part = 0;
};

bool isSmall(const Source& file) {
    return file.lastStoredSize().value_or(UINT64_MAX) <= Source::headSize;
}

bool hasRulesOfItsOwn(const Format* format) {
    return format == &x509Format || format == &zoneFormat || format == &ctJsonFormat || format == &ctTileFormat;
}

class FileInput : public FolderInput {
public:
    FileInput(const std::vector<std::filesystem::path>& paths, ReadOptions options)
        : context_{std::move(options)}, files_(listInputFiles(paths, SIZE_MAX, context_.options.exclude, &excluded_)) {}
    FileInput(std::vector<GivenFile> files, ReadOptions options, std::vector<FileLedger::Entry> unread = {},
              bool inOrder = false)
        : context_{std::move(options)}, files_(std::move(files)), inOrder_(inOrder) {
        for (FileLedger::Entry& entry : unread)
            ledger_.add(std::move(entry));
    }

    std::vector<FileLedger::Entry> takeArchives() override { return std::move(archives_); }

    bool read(Chunk& chunk, std::size_t wanted, std::stop_token stop) override {
        return readPart(false, chunk, wanted, stop);
    }

    bool readAnyPart(Chunk& chunk, std::size_t wanted, std::stop_token stop) override {
        return readPart(true, chunk, wanted, stop);
    }

    std::optional<std::uint64_t> totalBytes() const override {
        std::uint64_t total = 0;
        for (const ListedFile& file : files_) {
            if (!file.size)
                return std::nullopt;
            total += *file.size;
        }
        return total;
    }

    std::vector<std::filesystem::path> files() const override {
        std::vector<std::filesystem::path> paths;
        paths.reserve(files_.size());
        for (const ListedFile& file : files_)
            if (!file.isSpecial)
                paths.push_back(file.path);
        return paths;
    }

    InputReport report() const override {
        InputReport report = context_.findings.report();
        report.passedOver.excluded = excluded_;
        return report;
    }

private:
    /// The input's lock is held only to pick a reader and to number the chunk.
    bool readPart(bool mayRunAhead, Chunk& chunk, std::size_t wanted, const std::stop_token& stop) {
        // Planning may change the options.
        if (const std::lock_guard lock(mutex_); !planned_)
            plan(stop);
        chunk.clear();
        RecordBuilder builder(chunk, context_.options, stop);
        for (ReaderTurn turn; takeTurn(turn, mayRunAhead, stop); turn = {}) {
            ReaderState& reading = *turn.reading;
            builder.setShard(reading.shard, reading.shardOffset);
            ReaderWork work;
            try {
                work = nextWork(reading, {wanted, stop, turn.fileCount, builder});
            } catch (...) {
                const std::lock_guard lock(mutex_);
                freeReader(reading);
                throw;
            }
            if (leaveTurn(turn, work ? &chunk : nullptr)) {
                const Underway underway{*this, reading, chunk};
                try {
                    work(builder);
                } catch (const Error& error) {
                    context_.findings.fail(error.note());
                }
                ledger_.enter(chunk, builder.coveredFiles());
                lists_.enter(chunk, builder);
                return true;
            }
        }
        std::unique_lock lock(mutex_);
        if (std::exchange(hasOtherShares_, false))
            askOtherShares(stop);
        if (!std::exchange(tookArchives_, true)) {
            archives_ = ledger_.takeArchives();
            for (const FileLedger::Entry& archive : archives_)
                leftOver_ -= archive.archiveSize.value_or(0);
        }
        if (!ledger_.addUncovered(builder, context_.findings, std::max<std::size_t>(wanted, 1), inOrder_) &&
            !std::exchange(ranAhead_, false) && leftOver_ == 0)
            return false;
        chunk.sequence = sequence_++;
        chunk.part = chunk.firstOpenPart = UINT64_MAX;
        chunk.inputBytes = std::exchange(leftOver_, 0);
        return true;
    }

    /// Ends what `leaveTurn` has counted for a chunk.
    struct Underway {
        FileInput& input;
        ReaderState& reading;
        Chunk& chunk;

        ~Underway() {
            const std::lock_guard lock(input.mutex_);
            chunk.inputBytes = reading.release(chunk.inputBytes);
            if (--input.underway_ == 0)
                input.readerFreed_.notify_all();
        }
    };

    /// The first share finds out which files the others cover, by reading all with no key, which hashes no file.
    void askOtherShares(const std::stop_token& stop) {
        if (context_.options.shard.index > 1 || !ledger_.hasUnnamed())
            return ledger_.leaveToOtherShares(nullptr);
        std::vector<GivenFile> regular = files_;
        std::erase_if(regular, [](const ListedFile& file) { return !file.size; });
        ReadOptions options = context_.options;
        options.keys = KeySetBuilder().finish();
        options.shard = {};
        options.digests = nullptr;
        options.crlScopes = std::make_shared<CrlScopes>();
        FileInput whole(std::move(regular), std::move(options));
        for (Chunk chunk; whole.read(chunk, 4096, stop);) {
        }
        ledger_.leaveToOtherShares(&whole.ledger_);
    }

    /// Waits for a turn whose reader is free, and makes that busy. False at the end of the input.
    bool takeTurn(ReaderTurn& taken, bool mayRunAhead, const std::stop_token& stop) {
        for (std::unique_lock lock(mutex_);; readerFreed_.wait(lock)) {
            throwIfStopped(stop);
            if (underway_ > 0 && (turns_.empty() || (inOrder_ && turns_.front().reading->format == &detachedFormat)))
                continue;
            if (turns_.empty() && !planListedFiles())
                return false;
            if (const ReaderTurn* turn = freeTurn(mayRunAhead)) {
                taken = *turn;
                taken.reading->busy = true;
                return true;
            }
        }
    }

    /// The earliest, so that few files are open and few rows wait. The last files take turns instead, since cores
    /// would idle if some of them were left to the end.
    const ReaderTurn* freeTurn(bool mayRunAhead) const {
        if (!turns_.front().reading->busy)
            return &turns_.front();
        const ReaderTurn* best = nullptr;
        for (auto turn = turns_.begin() + 1; mayRunAhead && turn != turns_.end() && turn->reading->format->streams;
             ++turn) {
            if (turn->reading->busy)
                continue;
            if (turns_.size() > lastFiles_)
                return &*turn;
            if (best == nullptr || turn->reading->lastServed < best->reading->lastServed)
                best = &*turn;
        }
        return best;
    }

    /// Numbers the chunk that the reader has work for. Without one, the turn is over and this returns false.
    bool leaveTurn(const ReaderTurn& turn, Chunk* chunk) {
        const std::lock_guard lock(mutex_);
        freeReader(*turn.reading);
        if (chunk == nullptr) {
            turns_.erase(std::ranges::find(turns_, turn.part, &ReaderTurn::part));
            leftOver_ += turn.reading->release(0);
            return false;
        }
        ++turn.reading->holders;
        ++underway_;
        chunk->sequence = sequence_++;
        turn.reading->lastServed = sequence_;
        chunk->part = turn.part;
        chunk->firstOpenPart = turns_.front().part;
        ranAhead_ |= chunk->part != chunk->firstOpenPart;
        return true;
    }

    void freeReader(ReaderState& reading) {
        reading.busy = false;
        readerFreed_.notify_all();
    }

    void plan(const std::stop_token& stop) {
        std::map<const Format*, std::shared_ptr<ReaderState>> shared;
        for (const ListedFile& file : files_)
            leftOver_ += file.size.value_or(0);
        for (SharedFile& file : planShare(files_, context_, ledger_, stop, inOrder_)) {
            auto& [source, recognised, size] = static_cast<RecognisedFile&>(file);
            if (context_.options.isForPack && !context_.options.signaturesOnly && hasRulesOfItsOwn(recognised))
                throw UsageError(
                    Note("A pack holds signatures alone, without the periods, revocations and rules of %1. "
                         "Pass --signatures-only to give those up.",
                         source.name()));
            const Format* format = recognised->readWith != nullptr ? recognised->readWith : recognised;
            std::shared_ptr<ReaderState>& reading = shared[format];
            // Small files in a row share a reader, and so a chunk.
            const bool joins = format->streams && !turns_.empty() && turns_.back().reading == reading &&
                               reading->shard.count == file.shard.count && isSmall(source) &&
                               isSmall(reading->files.back());
            if (!joins && (!reading || !format->takesAllFiles))
                reading = std::make_shared<ReaderState>(
                    ReaderState{.format = format, .shard = file.shard, .shardOffset = file.offset});
            reading->files.push_back(std::move(source));
            reading->unaccounted += size;
            leftOver_ -= size;
            if (turns_.empty() || turns_.back().reading != reading) {
                turns_.push_back({.reading = reading, .part = parts_++});
                ++reading->holders;
            }
            turns_.back().fileCount = reading->files.size();
        }
        planned_ = true;
    }

    /// The files that signed checksum lists name come last, since any record may turn out to cover a list.
    bool planListedFiles() {
        std::unique_ptr<Reader> reader = lists_.open(files_, inOrder_, context_);
        if (!reader)
            return false;
        ReaderState reading{.format = &detachedFormat, .reader = std::move(reader), .holders = 1};
        turns_.push_back({.reading = std::make_shared<ReaderState>(std::move(reading)), .part = parts_++});
        return true;
    }

    ReaderWork nextWork(ReaderState& reading, const Request& request) {
        try {
            if (reading.failed)
                return {};
            if (!reading.reader)
                reading.reader = reading.format->open(std::move(reading.files), context_);
            return reading.reader->next(request);
        } catch (const Error& error) {
            context_.findings.fail(error.note());
            reading.failed = true;
            return {};
        }
    }

    const std::size_t lastFiles_ = std::size_t{2} * usableCores();
    ReadContext context_;
    std::uint64_t excluded_ = 0;
    std::vector<GivenFile> files_;
    const bool inOrder_ = false;
    FileLedger ledger_;
    SignedLists lists_;
    std::mutex mutex_;
    std::condition_variable readerFreed_;
    bool planned_ = false;
    /// Until they have been asked.
    bool hasOtherShares_ = context_.options.shard.count > 1;
    bool tookArchives_ = false;
    std::vector<FileLedger::Entry> archives_;
    /// Work that has its chunk and may yet cover a file.
    std::size_t underway_ = 0;
    /// A last, empty chunk is due, to say that all parts have ended.
    bool ranAhead_ = false;
    std::deque<ReaderTurn> turns_;
    std::uint64_t parts_ = 0;
    std::uint64_t sequence_ = 0;
    /// Bytes that no work stands for, which a last, empty chunk accounts for.
    std::uint64_t leftOver_ = 0;
};

} // namespace

std::unique_ptr<FolderInput> openMembers(std::vector<ListedFile> files, bool inOrder,
                                         std::vector<FileLedger::Entry> unread, ReadOptions options) {
    return std::make_unique<FileInput>(pairSignatures(std::move(files), inOrder), std::move(options), std::move(unread),
                                       inOrder);
}

std::unique_ptr<Input> openInput(const std::vector<std::filesystem::path>& paths, ReadOptions options) {
    if (!options.format.empty() && findFormat(options.format) == nullptr)
        throw Error(Note(PHRASE("core", "There is no format called %1. The formats are: %2."), options.format,
                         fmt::to_string(fmt::join(formatNames(), ", "))));
    if (options.shard.index < 1 || options.shard.index > options.shard.count)
        throw Error(Note(PHRASE("core", "There is no shard %1 of %2."), options.shard.index, options.shard.count));
    nameMessageColumn(options);
    options.crlScopes = std::make_shared<CrlScopes>();
    return withArchives(std::make_unique<FileInput>(paths, options), options);
}

} // namespace sigmill
