#pragma once

#include "files/text_window.h"
#include "formats/ct/log_entry.h"
#include "formats/ct/log_folder.h"
#include "input/block_file.h"

namespace sigmill {

class LogTree;
struct LogPlan;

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

/// Cuts one file into entries. Gives the next of the window's share, valid until the next call. Throws Error where the
/// file cannot be read on, and Stopped.
using EntryScanner = std::function<std::optional<EncodedEntry>()>;

/// One of the two ways in which a log's entries are stored.
struct LogEncoding {
    EntryScanner (*scan)(TextWindow& text, const LogPlan& plan);
    /// The entry's views are valid until the thread's next call. Throws Error.
    LogEntry (*decode)(std::string_view text);
    /// Chains are then hashes, which name the files under the log's `issuer/`.
    bool isTiled = false;
};

struct LogPlan : CutPlan {
    struct Scanner {
        EntryScanner nextEntry;
        std::uint64_t entriesLeft;
        std::uint64_t bytesLeft;

        std::optional<EncodedEntry> next();
        static bool state() { return false; }
    };

    const LogEncoding* encoding = nullptr;
    std::filesystem::path path;
    /// If it is a data tile by its path.
    std::optional<TilePath> tile;
    /// The rules for a log as a whole apply.
    bool hasRules = true;
    /// A tile of the input that has this one's entries and more, or null.
    const std::filesystem::path* longerTile = nullptr;
    /// Null unless it is a tile of a log whose proofs are checked.
    LogTree* tree = nullptr;
    std::uint64_t mostEntries = UINT64_MAX;
    std::uint64_t mostBytes = UINT64_MAX;

    Scanner scan(TextWindow& text, bool) const { return {encoding->scan(text, *this), mostEntries, mostBytes}; }
};

/// Workers open, inflate and parse small files side by side. A large file or a pipe is cut into entries by one thread
/// at a time, and parsed by all.
std::unique_ptr<Reader> openLog(std::vector<Source> files, ReadContext& context, const LogEncoding& encoding);

} // namespace sigmill
