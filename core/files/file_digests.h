#pragma once

#include "crypto/hash.h"
#include "system/input_file.h"

#include <condition_variable>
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

/// A file that adds itself to `digests`, unless that is null, once it is hashed to its end.
class HashedFile : private InputFile {
public:
    HashedFile(const std::filesystem::path& path, std::shared_ptr<FileDigests> digests);

    using InputFile::position;
    using InputFile::readAt;
    using InputFile::size;
    using InputFile::waitForBytes;
    std::size_t read(std::span<char> buffer, const std::stop_token& stop);
    /// In place of further calls of `read`: hashes bytes from `readAt`, once other threads have hashed all before them.
    void hashAt(std::uint64_t offset, std::string_view bytes);

private:
    void finishHash();

    std::shared_ptr<FileDigests> digests_;
    std::optional<Hasher> hasher_;
    std::uint64_t hashed_ = 0;
    std::mutex mutex_;
    std::condition_variable advanced_;
};

} // namespace sigmill
