#pragma once

#include "files/source.h"
#include "system/spool.h"

#include <vector>

struct archive;
struct archive_entry;

namespace sigmill {

/// Whether a file's content starts as tar or zip does.
bool startsAsTarOrZip(std::string_view head);

/// One pass over a tar or zip file. Each call throws Stopped, or an Error if that is damaged or encrypted.
class ArchiveReader {
public:
    struct Entry {
        enum class Kind : std::uint8_t { File, Folder, Special };

        Kind kind = Kind::Special;
        std::string name;
        /// The earlier entry that a hard link stands for.
        std::optional<std::string> linked;
        std::uint64_t size = 0;
    };

    /// What an entry's header counts for in `cost`.
    static constexpr std::uint64_t headerCost = 512;

    /// Takes the bytes that are inflated from the file, beyond what its entries state.
    using Spend = std::function<void(std::size_t bytes)>;

    /// Errors call it `shown`. The first pass has `spend`, and checks a zip file's layout.
    ArchiveReader(std::shared_ptr<Source> source, std::string shown, std::stop_token stop, Spend spend = {});
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;

    /// Names are in the encoding of the thread's locale.
    std::optional<Entry> next();
    /// The same for a later pass, which knows that there is an entry.
    void advance();
    /// Fills `buffer` from the entry's data, unless that ends. Only the end shows that its checksum is right.
    std::size_t read(std::span<char> buffer);
    /// Once there is no further entry: reads the file to its end, for its own checksum and the run's digest of it.
    void drain();
    void require(bool succeeded) const;

    /// A zip file's directory is at its end, so one that is piped or compressed is read from a copy.
    bool isCopied() const { return copy_.size() > 0; }
    /// The bytes that were read or inflated since the last call.
    std::uint64_t takeCost();

private:
    void prepareZip();
    void readAt(std::uint64_t offset, std::span<char> buffer) const;
    std::size_t load();

    std::shared_ptr<Source> source_;
    std::string shown_;
    std::stop_token stop_;
    Spend spend_;
    Spool copy_;
    /// Set if the file is read at any offset, which skips data.
    std::optional<std::uint64_t> size_;
    std::uint64_t offset_ = 0;
    std::uint64_t cost_ = 0;
    std::vector<char> buffer_ = std::vector<char>(Source::headSize);
    /// No exception may pass through libarchive, so it waits here.
    std::exception_ptr failure_;
    std::unique_ptr<archive, int (*)(archive*)> reader_;
};

} // namespace sigmill
