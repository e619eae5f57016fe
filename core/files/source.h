#pragma once

#include "base/note.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>

namespace sigmill {

class FileDigests;
class HashedFile;
class ByteStream;

/// The most that one line or record may hold.
inline constexpr std::size_t maxRecordBytes = std::size_t{16} << 20;
/// The most that is held of a file that cannot be streamed, counted after decompression.
inline constexpr std::size_t maxDocumentBytes = std::size_t{256} << 20;

inline constexpr std::string_view utf8Mark = "\xef\xbb\xbf";

/// The content of a file or of standard input ("-"): decompressed, turned from UTF-16 into UTF-8 if a byte-order mark
/// says so, and without that mark. It opens at its first use. Reading throws Stopped, or an Error that names the file
/// if that is unreadable, cut short or damaged.
class Source {
public:
    static constexpr std::size_t headSize = std::size_t{64} << 10;

    /// With `digests`, the file is hashed as it is read, and has no `plainSize`.
    explicit Source(std::filesystem::path path, std::shared_ptr<FileDigests> digests = nullptr);
    Source(Source&&) noexcept;
    Source& operator=(Source&&) noexcept;
    ~Source();

    const std::filesystem::path& path() const { return path_; }
    /// The name to show.
    std::string name() const { return path_.string(); }

    /// The first `size` bytes, or all if there are fewer, which `read` still yields. Valid until the next call.
    std::string_view head(const std::stop_token& stop, std::size_t size = headSize);
    /// For a pipe that pauses before it has given a whole head: if its lines so far `suffice`, they are the head.
    void settleHead(const std::stop_token& stop, const std::function<bool(std::string_view lines)>& suffice);
    /// As `read`, but does not hold bytes back for long while a pipe pauses.
    std::size_t readPromptly(std::span<char> buffer, const std::stop_token& stop);
    /// Fills `buffer` with the next bytes, unless they end or fail. Returns 0 only at the end.
    std::size_t read(std::span<char> buffer, const std::stop_token& stop);
    /// Reads the rest and closes the file. Throws Error past `limit` bytes.
    std::string readAll(const std::stop_token& stop, std::size_t limit = maxDocumentBytes);
    /// Lets go of a regular file, which the next use opens again at its start. A pipe stays as it is.
    void close();
    /// The same before any `read`, but a plain file that `head` has shown whole stays in memory for all further uses.
    void closeAndKeep();
    /// Those bytes, which are the file's as they are stored.
    std::optional<std::string_view> kept() const;

    /// The size of the content if it lies on disk as it is, so that `readAt` can be used.
    std::optional<std::uint64_t> plainSize(const std::stop_token& stop);
    /// The same for a file that is hashed too, or in an archive. Its reader then never calls `read`, and passes all
    /// that follows the head to `hashAt`.
    std::optional<std::uint64_t> storedSize(const std::stop_token& stop);
    /// What `storedSize` was when the file was last open.
    std::optional<std::uint64_t> lastStoredSize() const { return storedSize_; }
    /// Fills all of `buffer`. Many threads may call it at once.
    void readAt(std::uint64_t offset, std::span<char> buffer) const;
    /// Takes what `readAt` gave. It waits until other threads have passed all that comes before.
    void hashAt(std::uint64_t offset, std::string_view bytes) const;
    /// How many bytes `read` has taken from the file itself.
    std::uint64_t consumed() const;

    /// The size of the regular file that it is the detached signature of, which EdDSA needs in the chunk. A table's
    /// rows may name `anyBytes`.
    std::optional<std::uint64_t> signedBytes;
    static constexpr std::uint64_t anyBytes = UINT64_MAX;

private:
    void open(const std::stop_token& stop);
    std::function<bool()> shortPatience() const;

    std::filesystem::path path_;
    std::shared_ptr<FileDigests> digests_;
    std::unique_ptr<HashedFile> file_;
    std::unique_ptr<ByteStream> stream_;
    /// Where the content starts, and its size, in a regular file that needs no decoding.
    std::uint64_t storedStart_ = 0;
    std::optional<std::uint64_t> storedSize_;
    /// A pipe that needs no decoding.
    bool isLive_ = false;
    std::size_t headLimit_ = SIZE_MAX;
};

} // namespace sigmill
