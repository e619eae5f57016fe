#pragma once

#include "files/text_window.h"
#include "formats/ct/log_entry.h"
#include "input/block_file.h"

namespace sigmill {

class LogTree;

struct EncodedEntry {
    std::string_view text;
    /// In a tile, its place from 1.
    std::uint64_t line = 0;
    /// As far as its place in the file shows it.
    std::optional<std::uint64_t> index;
    /// Unless this is empty, it is no entry but a fault of the file.
    Note problem;
    Reason reason = Reason::Malformed;
    bool isCheckpoint = false;

    static bool hasOwnOrdinal() { return true; }
};

struct LogFile {
    std::filesystem::path path;
    /// The rules for a log as a whole apply.
    bool hasRules = true;
    /// A tile of the input that has this one's entries and more, or null.
    const std::filesystem::path* longerTile = nullptr;
    /// Null unless it is a tile of a log whose proofs are checked.
    LogTree* tree = nullptr;
};

/// Cuts one file into entries.
class EntryScanner {
public:
    virtual ~EntryScanner() = default;
    /// The next of the window's share, valid until the next call. Throws Error where the file cannot be read on, and
    /// Stopped.
    virtual std::optional<EncodedEntry> next() = 0;
};

/// The entry's views are valid until the next call. Throws Error.
using EntryDecoder = std::function<LogEntry(std::string_view text)>;

/// One of the two ways in which a log's entries are stored.
struct LogEncoding {
    std::unique_ptr<EntryScanner> (*scan)(TextWindow& text, const LogFile& file);
    /// Called for each chunk.
    EntryDecoder (*makeDecoder)();
    /// Chains are then hashes, which name the files under the log's `issuer/`.
    bool isTiled = false;
};

struct LogPlan : CutPlan {
    struct Scanner {
        std::unique_ptr<EntryScanner> entries;
        std::uint64_t entriesLeft;
        std::uint64_t bytesLeft;

        std::optional<EncodedEntry> next();
        static bool state() { return false; }
    };

    const LogEncoding* encoding = nullptr;
    LogFile file;
    std::uint64_t mostEntries = UINT64_MAX;
    std::uint64_t mostBytes = UINT64_MAX;

    Scanner scan(TextWindow& text, bool) const { return {encoding->scan(text, file), mostEntries, mostBytes}; }
};

/// Workers open, inflate and parse small files side by side. A large file or a pipe is cut into entries by one thread
/// at a time, and parsed by all.
std::unique_ptr<Reader> openLog(std::vector<Source> files, ReadContext& context, const LogEncoding& encoding);

} // namespace sigmill
