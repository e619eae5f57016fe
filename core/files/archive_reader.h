#pragma once

#include "files/source.h"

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
        /// A zip file that is read without its directory may understate it.
        std::uint64_t size = 0;
    };

    /// What an entry's header counts for in `cost`.
    static constexpr std::uint64_t headerCost = 512;

    /// Errors call it `shown`.
    ArchiveReader(std::shared_ptr<Source> source, std::string shown, std::stop_token stop);
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;

    /// Names are in the encoding of the thread's locale.
    std::optional<Entry> next();
    /// The same for a later pass, which knows that there is an entry.
    void advance();
    /// Fills `buffer` from the entry's data, unless that ends. Only the end shows that its checksum is right.
    std::size_t read(std::span<char> buffer);
    /// Once there is no further entry: reads the file to its end, for its own checksum and the run's digest of it.
    void drain(const std::function<void(std::size_t bytes)>& spend);
    void require(bool succeeded) const;

    /// False for a zip file within a compressed one, whose sizes only its data shows.
    bool knowsSizes() const { return !isZip_ || size_; }
    /// The bytes that were read or inflated since the last call.
    std::uint64_t takeCost();

private:
    std::size_t load();

    std::shared_ptr<Source> source_;
    std::string shown_;
    std::stop_token stop_;
    bool isZip_;
    /// Set if the file is read at any offset, which skips data, and goes by a zip file's directory.
    std::optional<std::uint64_t> size_;
    std::uint64_t offset_ = 0;
    std::uint64_t cost_ = 0;
    std::vector<char> buffer_ = std::vector<char>(Source::headSize);
    /// No exception may pass through libarchive, so it waits here.
    std::exception_ptr failure_;
    std::unique_ptr<archive, int (*)(archive*)> reader_;
};

} // namespace sigmill
