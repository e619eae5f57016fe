#pragma once

#include "crypto/hash.h"
#include "system/input_file.h"

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <vector>

namespace sigmill {

struct FileDigest {
    std::uint64_t bytes = 0;
    /// In hex, of the file as it is stored.
    std::string sha256;
    bool operator==(const FileDigest&) const = default;
};

/// The digests of files, taken from the very bytes that were read. Thread-safe.
class FileDigests {
public:
    /// None unless the file was read to its end.
    std::optional<FileDigest> find(const std::filesystem::path& path) const;
    std::map<std::filesystem::path, FileDigest> all() const;
    /// Throws Error if an earlier pass over the file gave other bytes. The file then has no digest.
    void add(const std::filesystem::path& path, const FileDigest& digest);

private:
    mutable std::mutex mutex_;
    std::map<std::filesystem::path, std::optional<FileDigest>> digests_;
};

/// An InputFile, or a member of an open archive. It adds itself to `digests`, unless that is null, once it is hashed to
/// its end.
class HashedFile {
public:
    HashedFile(const std::filesystem::path& path, std::shared_ptr<FileDigests> digests);

    bool isOnDisk() const { return file_.has_value(); }
    std::optional<std::uint64_t> size() const { return size_; }
    std::uint64_t position() const { return position_; }
    std::size_t read(std::span<char> buffer, const std::stop_token& stop);
    void readAt(std::uint64_t offset, std::span<char> buffer) const;
    bool waitForBytes(std::chrono::steady_clock::time_point deadline) const {
        return !file_ || file_->waitForBytes(deadline);
    }
    /// In place of further calls of `read`: hashes bytes from `readAt`, once other threads have hashed all before them.
    void hashAt(std::uint64_t offset, std::string_view bytes);

private:
    void finishHash();

    std::optional<InputFile> file_;
    std::function<void(std::uint64_t offset, std::span<char> buffer)> readMember_;
    std::optional<std::uint64_t> size_;
    std::uint64_t position_ = 0;
    bool hasEnded_ = false;
    std::shared_ptr<FileDigests> digests_;
    std::optional<Hasher> hasher_;
    std::uint64_t hashed_ = 0;
    std::mutex mutex_;
    std::condition_variable advanced_;
};

} // namespace sigmill
