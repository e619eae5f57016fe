#include "formats/recognition.h"
#include "input/record_builder.h"

#include <fmt/format.h>

#include <deque>
#include <utility>

namespace sigmill {
namespace {

/// A reader and the bytes on disk that its chunks have yet to account for.
class ReaderState {
public:
    std::vector<Source> files;
    const Format* format = nullptr;
    std::unique_ptr<Reader> reader;
    std::uint64_t shardOffset = 0;
    bool failed = false;

    void expect(std::uint64_t bytes) { unaccounted_ += bytes; }

    void hold() {
        const std::lock_guard lock(mutex_);
        ++holders_;
    }

    /// Returns `bytes` as far as they were expected, and all the rest for the last holder.
    std::uint64_t release(std::uint64_t bytes) {
        const std::lock_guard lock(mutex_);
        bytes = --holders_ == 0 ? unaccounted_ : std::min(bytes, unaccounted_);
        unaccounted_ -= bytes;
        return bytes;
    }

private:
    std::mutex mutex_;
    /// Its turns that are not over, and its work that is under way.
    std::size_t holders_ = 0;
    std::uint64_t unaccounted_ = 0;
};

/// Consecutive files that one reader reads: all up to its `fileCount`th.
struct ReaderTurn {
    std::shared_ptr<ReaderState> reading;
    std::size_t fileCount = 0;
};

class FileInput : public Input {
public:
    FileInput(const std::vector<std::filesystem::path>& paths, ReadOptions options) : context_{std::move(options)} {
        std::vector<Note> leftOut;
        files_ = listInputFiles(paths, SIZE_MAX, &leftOut);
        for (Note& why : leftOut)
            context_.findings.passOverFile(std::move(why));
    }

    bool read(Chunk& chunk, std::size_t wanted, std::stop_token stop) override {
        chunk.clear();
        std::unique_lock lock(mutex_);
        if (stop.stop_requested())
            throw Stopped();
        if (!planned_)
            plan(stop);
        while (!turns_.empty()) {
            const ReaderTurn turn = turns_.front();
            ReaderState& reading = *turn.reading;
            if (const ReaderWork work = nextWork(reading, {wanted, stop, turn.fileCount, lock})) {
                chunk.sequence = sequence_++;
                reading.hold();
                lock.unlock();
                run(work, reading, chunk, stop);
                chunk.inputBytes = reading.release(chunk.inputBytes);
                return true;
            }
            // Another thread may have ended the turn while the reader had released the lock.
            if (!turns_.empty() && turns_.front().reading == turn.reading &&
                turns_.front().fileCount == turn.fileCount) {
                turns_.pop_front();
                leftOver_ += reading.release(0);
            }
        }
        if (leftOver_ == 0)
            return false;
        chunk.sequence = sequence_++;
        chunk.inputBytes = std::exchange(leftOver_, 0);
        return true;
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
            paths.push_back(file.path);
        return paths;
    }

    InputReport report() const override { return context_.findings.report(); }

private:
    void plan(const std::stop_token& stop) {
        std::map<const Format*, std::shared_ptr<ReaderState>> shared;
        std::uint64_t readers = 0;
        for (const ListedFile& file : files_)
            leftOver_ += file.size.value_or(0);
        for (auto& [source, format, size] : recogniseFiles(files_, context_, stop)) {
            std::shared_ptr<ReaderState>& reading = shared[format];
            if (!reading || !format->takesAllFiles) {
                reading = std::make_shared<ReaderState>();
                reading->format = format;
                reading->shardOffset = readers++;
            }
            reading->files.push_back(std::move(source));
            reading->expect(size);
            leftOver_ -= size;
            if (turns_.empty() || turns_.back().reading != reading) {
                turns_.push_back({reading});
                reading->hold();
            }
            turns_.back().fileCount = reading->files.size();
        }
        planned_ = true;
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

    void run(const ReaderWork& work, const ReaderState& reading, Chunk& chunk, const std::stop_token& stop) {
        RecordBuilder builder(chunk, context_.options, stop);
        builder.setShardOffset(reading.shardOffset);
        try {
            work(builder);
        } catch (const Error& error) {
            context_.findings.fail(error.note());
        }
    }

    std::vector<ListedFile> files_;
    ReadContext context_;
    std::mutex mutex_;
    bool planned_ = false;
    std::deque<ReaderTurn> turns_;
    std::uint64_t sequence_ = 0;
    /// Bytes that no work stands for, which a last, empty chunk accounts for.
    std::uint64_t leftOver_ = 0;
};

} // namespace

std::unique_ptr<Input> openInput(const std::vector<std::filesystem::path>& paths, ReadOptions options) {
    if (!options.format.empty() && findFormat(options.format) == nullptr)
        throw Error(Note(PHRASE("core", "There is no format called %1. The formats are: %2."), options.format,
                         fmt::to_string(fmt::join(formatNames(), ", "))));
    if (options.shard.index < 1 || options.shard.index > options.shard.count)
        throw Error(Note(PHRASE("core", "There is no shard %1 of %2."), options.shard.index, options.shard.count));
    return std::make_unique<FileInput>(paths, std::move(options));
}

} // namespace sigmill
