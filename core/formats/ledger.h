#pragma once

#include "input/reader.h"
#include "input/record_builder.h"

#include <deque>
#include <map>
#include <unordered_map>

namespace sigmill {

/// The files of a run that are not read as signatures. Each becomes a record that is an error, unless a record's
/// signature covers it: that record is then valid, or fails the run by itself. Files are told apart by what they are on
/// disk, never by their names. Thread-safe.
class FileLedger {
public:
    struct Entry {
        std::string path;
        /// Zeros for what is no regular file, which nothing can cover.
        FileStamp stamp;
        /// What its record says if nothing covers it.
        Reason reason = Reason::Unsigned;
        Note why;
        /// The input then also counts as incomplete.
        bool isFailure = false;
        /// Set for an archive, whose members are read in place of that record.
        std::shared_ptr<Source> archive;
        std::optional<std::uint64_t> archiveSize;
        /// Set for a file that nobody has looked at yet. It gives the whole entry, if nothing covers the file.
        std::function<Entry(const std::stop_token&)> examine;
    };

    /// Call it for every file before the first `enter`.
    void add(Entry entry);

    /// Takes the verdicts that a chunk's reader has left. A skipped record covers nothing.
    void enter(const Chunk& chunk, std::span<const RecordBuilder::CoveredFile> covered);

    /// Whether some file has not been named by any record.
    bool hasUnnamed() const;
    /// For one share of a run: leaves to the other shares the files that only their records name. The first share
    /// answers for the files that `whole`, the ledger of all shares, has no record for; the others pass null.
    void leaveToOtherShares(const FileLedger* whole);

    /// Once all records are entered: adds those of the next few files that are not covered. False if none was left.
    /// Unless they are read `inOrder`, all cores examine them.
    bool addUncovered(RecordBuilder& builder, Findings& findings, std::size_t most, bool inOrder);
    /// Before that: takes out the archives that no record names.
    std::vector<Entry> takeArchives();

private:
    enum class State : std::uint8_t { Unnamed, Skipped, Covered };

    void raise(const std::filesystem::path& file, State state);
    State stateOf(const FileStamp& stamp) const;

    mutable std::mutex mutex_;
    /// Those that are not reported yet.
    std::deque<Entry> files_;
    std::map<FileStamp, State> states_;
    /// Saves asking the system about a path that is spelt as it was given. The run fails if its stamp changes.
    std::unordered_map<std::string, State*> statesByPath_;
};

} // namespace sigmill
