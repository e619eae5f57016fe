// The data tiles of a static Certificate Transparency log. They have no mark of their own, so their path tells them.
#include "formats/ct/bookkeeping.h"
#include "formats/ct/log_folder.h"
#include "formats/ct/log_reader.h"
#include "formats/ct/merkle_tree.h"
#include "formats/format_table.h"

#include <utility>

namespace sigmill {
namespace {

class TileScanner {
public:
    TileScanner(TextWindow& bytes, const LogPlan& plan)
        : bytes_(bytes), longerTile_(plan.longerTile), tree_(longerTile_ == nullptr ? plan.tree : nullptr) {
        if (plan.tile && plan.tile->number)
            firstIndex_ = *plan.tile->number * fullTileWidth;
        if (plan.tile && plan.hasRules)
            width_ = plan.tile->width;
        if (tree_ != nullptr)
            leaves_ = tree_->stored(0, number());
    }

    std::optional<EncodedEntry> operator()() {
        if (longerTile_ != nullptr)
            return compareWithLonger();
        return hasEnded_ || !(bytes_.hasMore() || bytes_.isAtEnd()) ? std::nullopt : nextWithinWidth();
    }

private:
    /// A tile whose path has no number stands beyond the end of any tree.
    std::uint64_t number() const { return firstIndex_.value_or(UINT64_MAX) / fullTileWidth; }

    /// Where the two differ, the tree goes on with the hash tile's leaf, so that only this entry is blamed.
    void holdAgainstTree(EncodedEntry& entry) {
        const LogTree::Node leaf = LogTree::leafOf(read_.timestamped);
        if (count_ > leaves_.size())
            leaves_.push_back(leaf);
        if (leaves_[count_ - 1].hash == leaf.hash) {
            leaves_[count_ - 1] = leaf;
        } else {
            entry.problem = Note(PHRASE("core", "The entry does not have the hash that the log's hash tile gives."));
            entry.reason = Reason::Mismatch;
        }
        if (count_ == width_)
            tree_->add(0, number(), leaves_);
    }

    std::optional<EncodedEntry> nextWithinWidth() {
        auto entry = nextEntry();
        if (entry && tree_ != nullptr && count_ <= width_)
            holdAgainstTree(*entry);
        if (!width_ || (entry ? count_ <= width_ : count_ == width_))
            return entry;
        hasEnded_ = true;
        return EncodedEntry{
            .line = count_,
            .problem =
                entry ? Note(PHRASE("core", "The tile has more than the %1 entries that its path promises."), *width_)
                      : Note(PHRASE("core", "The tile has only %1 of the %2 entries that its path promises."), count_,
                             *width_)};
    }

    /// The longer tile's records stand for this one's entries, which must then be the same bytes.
    std::optional<EncodedEntry> compareWithLonger() {
        const std::filesystem::path& path = *std::exchange(longerTile_, nullptr);
        Source source(path);
        TextWindow longer(source, {});
        while (auto entry = nextWithinWidth()) {
            if (entry->problem.empty() && longer.first(entry->text.size()) != entry->text)
                entry->problem =
                    Note(PHRASE("core", "The entry differs from the one in its place in %1."), path.string());
            if (!entry->problem.empty()) {
                hasEnded_ = true;
                return entry;
            }
            longer.drop(entry->text.size());
        }
        hasEnded_ = true;
        return std::nullopt;
    }

    std::optional<EncodedEntry> nextEntry() {
        std::size_t size = 0;
        while ((size = entrySize()) == 0) {
            if (bytes_.view().size() > maxRecordBytes)
                throw Error(
                    Note(PHRASE("core", "Its entry %1 is longer than %2 MiB."), count_ + 1, maxRecordBytes >> 20));
            if (bytes_.grow())
                continue;
            if (!bytes_.view().empty() || count_ == 0)
                throw Error(Note(PHRASE("core", "It is cut short in its entry %1."), count_ + 1));
            return std::nullopt;
        }
        const auto index = firstIndex_ ? std::optional(*firstIndex_ + count_) : std::nullopt;
        const std::string_view entry = bytes_.view().substr(0, size);
        bytes_.drop(size, ++count_);
        return EncodedEntry{entry, count_, index};
    }

    std::size_t entrySize() {
        try {
            return readTileEntry(asBytes(bytes_.view()), read_);
        } catch (const Error& error) {
            throw Error(
                withCause(Note(PHRASE("core", "It cannot be read from its entry %1 on."), count_ + 1), error.note()));
        }
    }

    TextWindow& bytes_;
    const std::filesystem::path* longerTile_;
    LogTree* tree_;
    LogTree::Tile leaves_;
    LogEntry read_;
    std::uint64_t count_ = 0;
    std::optional<std::uint64_t> firstIndex_;
    std::optional<std::uint64_t> width_;
    bool hasEnded_ = false;
};

EntryScanner scanTileOrCheckpoint(TextWindow& bytes, const LogPlan& plan) {
    if (!isLogsCheckpoint(plan.path))
        return TileScanner(bytes, plan);
    return [&bytes] {
        const std::string_view text = bytes.first(maxRecordBytes);
        bytes.drop(text.size());
        return text.empty() ? std::nullopt : std::optional(EncodedEntry{.text = text, .line = 1, .isCheckpoint = true});
    };
}

LogEntry decodeTileEntry(std::string_view bytes) {
    LogEntry entry;
    readTileEntry(asBytes(bytes), entry);
    return entry;
}

const LogEncoding tileEncoding{.scan = scanTileOrCheckpoint, .decode = decodeTileEntry, .isTiled = true};

} // namespace

const Format ctTileFormat{
    .name = "ct-tile",
    .recognises = [](const Sample& sample) { return dataTilePath(sample.path) || isLogsCheckpoint(sample.path); },
    .open = [](std::vector<Source> files,
               ReadContext& context) { return openLog(std::move(files), context, tileEncoding); },
    .takesAllFiles = true,
};

} // namespace sigmill
