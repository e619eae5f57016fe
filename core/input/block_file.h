#pragma once

#include "files/text_window.h"
#include "input/reader.h"
#include "input/turnstile.h"

#include <atomic>
#include <utility>

namespace sigmill {

/// Where a scanner stands between two records.
struct Cursor {
    std::uint64_t offset = 0;
    std::uint64_t line = 0;
    /// That of the next record, for `RecordBuilder::takes`.
    std::uint64_t ordinal = 0;
    /// All that the scanner needs to know to go on from here.
    bool state = false;
};

/// What the cutting of a file needs to know of its format.
struct CutPlan {
    /// The bytes before the first record, and that record's line.
    std::size_t start = 0;
    std::uint64_t firstLine = 1;
    /// The format's test: where a record is likely to start in some text from the middle of the file, or npos.
    /// Without it, one thread at a time scans the file.
    std::function<std::size_t(std::string_view text)> findStart;
    /// The scanner's state at such a place.
    bool likelyState = false;
    /// Whether records point into the file's text. If not, that can pass through a buffer that stays in the cache.
    bool keepsText = true;
};

/// A file that is read in several blocks. It is closed when the last of them is done.
class BlockFile {
public:
    struct Block {
        std::uint64_t turn = 0;
        std::uint64_t offset = 0;
        std::size_t size = 0;
        /// A record is likely to start with it.
        bool hasStart = false;
        bool isLast = false;
    };

    /// With `held`, that is the content, and the file itself is left as it is. Throws as `Source` does.
    BlockFile(Source& file, std::optional<std::string_view> held, const std::stop_token& stop);
    BlockFile(const BlockFile&) = delete;
    BlockFile& operator=(const BlockFile&) = delete;
    ~BlockFile() {
        if (!held_)
            source.close();
    }

    /// Whether its blocks can be loaded side by side. Any other file is read through `stream`.
    bool isPlain() const { return size_.has_value(); }
    /// About `size` further bytes of a plain file, up to where a record is likely to start.
    Block claim(const CutPlan& plan, std::size_t size);
    /// Gives as much as the file has. Many threads may call it at once.
    std::size_t readAt(std::uint64_t offset, std::span<char> buffer) const;
    /// Call it for each block once that is loaded and has had its turn.
    void hash(const Block& block, std::span<const char> room) const;

    /// The window that goes over the whole file.
    TextWindow& stream(const std::stop_token& stop);
    /// How much the stream has taken from the disk since the last call.
    std::uint64_t takeConsumed() { return source.consumed() - std::exchange(consumed_, source.consumed()); }

    Source& source;
    Turnstile turnstile;
    /// Where the blocks that have had their turn left off.
    Cursor cursor;
    /// No further blocks are needed.
    std::atomic<bool> hasFailed = false;

private:
    std::optional<std::string_view> held_;
    std::optional<std::uint64_t> size_;
    Block next_{.hasStart = true};

    std::optional<TextWindow> stream_;
    std::uint64_t consumed_ = 0;
};

/// Sizes blocks by the records that recent ones had. Thread-safe.
class BlockSizer {
public:
    std::size_t sizeFor(std::size_t records) const;
    void note(std::size_t records, std::size_t bytes);

private:
    std::atomic<std::size_t> records_ = 8;
    std::atomic<std::size_t> recordBytes_ = 1024;
};

} // namespace sigmill
