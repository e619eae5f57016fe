#include "formats/archive_input.h"

#include "files/archive.h"

#include <shared_mutex>
#include <utility>

namespace sigmill {
namespace {

/// An archive while its members are read.
struct OpenArchive {
    std::optional<Archive> archive;
    /// What its members' paths start with, and what is shown in place of that.
    std::string root;
    std::string shown;
    std::unique_ptr<FolderInput> members;
    /// Its size on disk, until a chunk has accounted for that.
    std::atomic<std::uint64_t> unaccounted = 0;
    std::deque<FileLedger::Entry> inner;

    void rename(std::string& text) const {
        if (const std::size_t at = archive ? text.find(root) : text.npos; at != text.npos)
            text.replace(at, root.size(), shown);
    }
    void rename(std::span<Note> notes) const {
        for (Note& note : notes)
            for (std::string& value : note.values)
                rename(value);
    }
};

class InputWithArchives : public Input {
public:
    InputWithArchives(std::unique_ptr<FolderInput> files, ReadOptions options)
        : files_(std::move(files)), options_(std::move(options)), exclude_(std::exchange(options_.exclude, {})) {
        // An archive goes to one share as a whole, and a report has the digest of the archive.
        options_.shard = {};
        options_.digests = nullptr;
    }

    bool read(Chunk& chunk, std::size_t wanted, std::stop_token stop) override {
        return readNext(&Input::read, chunk, wanted, stop);
    }
    bool readAnyPart(Chunk& chunk, std::size_t wanted, std::stop_token stop) override {
        return readNext(&Input::readAnyPart, chunk, wanted, stop);
    }
    std::optional<std::uint64_t> totalBytes() const override { return files_->totalBytes(); }
    std::vector<std::filesystem::path> files() const override { return files_->files(); }

    InputReport report() const override {
        InputReport report = files_->report();
        const std::scoped_lock lock(reportMutex_);
        addTo(report, ofArchives_);
        return report;
    }

private:
    using Read = bool (Input::*)(Chunk&, std::size_t, std::stop_token);

    static void addTo(InputReport& whole, const InputReport& part) {
        constexpr std::size_t mostNotes = 200;
        const auto append = [](std::vector<Note>& notes, const std::vector<Note>& more) {
            for (auto note = more.begin(); note != more.end() && notes.size() < mostNotes; ++note)
                notes.push_back(*note);
        };
        append(whole.failures, part.failures);
        append(whole.remarks, part.remarks);
        whole.passedOver.files += part.passedOver.files;
        whole.passedOver.lines += part.passedOver.lines;
        whole.passedOver.excluded += part.passedOver.excluded;
    }

    /// A stage is the files, or one archive. The next starts once every thread has left this one.
    bool readNext(Read readFiles, Chunk& chunk, std::size_t wanted, const std::stop_token& stop) {
        for (;;) {
            std::shared_lock reading(stageMutex_);
            const std::uint64_t stage = stage_;
            if (stage > 0 && open_.empty())
                return false;
            if (stage == 0 ? (*files_.*readFiles)(chunk, wanted, stop) : readMembers(chunk, wanted, stop)) {
                ++chunks_;
                return true;
            }
            reading.unlock();
            if (const std::scoped_lock alone(stageMutex_); stage_ == stage)
                startNextStage(stop);
        }
    }

    bool readMembers(Chunk& chunk, std::size_t wanted, const std::stop_token& stop) {
        OpenArchive& archive = open_.back();
        if (!archive.members->read(chunk, wanted, stop))
            return false;
        chunk.sequence += firstSequence_;
        chunk.part = chunk.firstOpenPart = UINT64_MAX;
        chunk.inputBytes = archive.unaccounted.exchange(0);
        for (std::string& source : chunk.sources)
            archive.rename(source);
        archive.rename(chunk.details);
        return true;
    }

    void startNextStage(const std::stop_token& stop) {
        throwIfStopped(stop);
        ++stage_;
        firstSequence_ = chunks_;
        if (open_.empty()) {
            std::ranges::move(files_->takeArchives(), std::back_inserter(waiting_));
        } else {
            OpenArchive& done = open_.back();
            InputReport report = done.members->report();
            // A reader may have made no more than one record's error of it.
            if (const Note damage = done.archive ? done.archive->content().failure() : Note(); !damage.empty())
                if (std::ranges::find(report.failures, damage) == report.failures.end())
                    report.failures.push_back(damage);
            done.rename(report.failures);
            done.rename(report.remarks);
            std::ranges::move(done.members->takeArchives(), std::back_inserter(done.inner));
            const std::scoped_lock lock(reportMutex_);
            addTo(ofArchives_, report);
        }
        while (!open_.empty() && open_.back().inner.empty())
            open_.pop_back();
        std::deque<FileLedger::Entry>& next = open_.empty() ? waiting_ : open_.back().inner;
        if (next.empty())
            return;
        const FileLedger::Entry entry = std::move(next.front());
        next.pop_front();
        try {
            openArchive(entry, stop);
        } catch (...) {
            // Other threads must not take a half-open archive for the end of the input.
            open_.back().members = openMembers({}, false, {}, options_);
            const std::scoped_lock lock(reportMutex_);
            ofArchives_.failures.emplace_back(PHRASE("core", "%1 was not checked."), open_.back().shown);
            throw;
        }
    }

    void openArchive(const FileLedger::Entry& entry, const std::stop_token& stop) {
        constexpr std::size_t deepestNesting = 4;
        std::string shown = entry.path;
        if (open_.empty())
            allowance_ = ArchiveAllowance(entry.archiveSize);
        else
            open_.back().rename(shown);
        OpenArchive& archive = open_.emplace_back();
        archive.shown = shown;
        archive.unaccounted = open_.size() == 1 ? entry.archiveSize.value_or(0) : 0;
        try {
            if (open_.size() > deepestNesting)
                throw Error(
                    Note(PHRASE("core", "%1 lies within %2 other archives, which is too deep. Unpack them first."),
                         shown, deepestNesting));
            const Archive& opened = archive.archive.emplace(
                Archive::Opening{entry.archive, entry.archiveSize.has_value(), shown, exclude_}, allowance_, stop);
            archive.root = opened.root();
            std::vector<ListedFile> files = opened.files();
            std::vector<FileLedger::Entry> unread;
            for (const std::string& name : opened.specialFiles()) {
                const std::string path = (std::filesystem::path(shown) / name).string();
                unread.push_back(
                    {.path = path, .why = Note(PHRASE("core", "%1 is a link or a device, and was not read."), path)});
            }
            if (files.empty() && unread.empty() && opened.excluded() == 0)
                unread.push_back({.path = shown, .why = Note(PHRASE("core", "%1 is empty."), shown)});
            archive.members =
                openMembers(std::move(files), opened.content().prefersOrder(), std::move(unread), options_);
            const std::scoped_lock lock(reportMutex_);
            ofArchives_.passedOver.excluded += opened.excluded();
        } catch (const Error& refused) {
            Note why = refused.note();
            if (open_.size() > 1)
                open_[open_.size() - 2].rename(std::span(&why, 1));
            archive.members = openMembers({}, false, {{.path = shown, .why = why, .isFailure = true}}, options_);
        }
    }

    std::unique_ptr<FolderInput> files_;
    ReadOptions options_;
    std::vector<std::string> exclude_;
    std::shared_mutex stageMutex_;
    std::uint64_t stage_ = 0;
    std::atomic<std::uint64_t> chunks_ = 0;
    std::uint64_t firstSequence_ = 0;
    std::deque<FileLedger::Entry> waiting_;
    /// Each lies within the one before it.
    std::deque<OpenArchive> open_;
    ArchiveAllowance allowance_{0};
    mutable std::mutex reportMutex_;
    InputReport ofArchives_;
};

} // namespace

std::unique_ptr<Input> withArchives(std::unique_ptr<FolderInput> files, ReadOptions options) {
    return std::make_unique<InputWithArchives>(std::move(files), std::move(options));
}

} // namespace sigmill
