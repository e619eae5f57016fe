// Regular files as they are stored, on disk or as members of an open `Archive`. Whatever may be given a path of the
// input asks these, and not std::filesystem. "-" is the name of a file here.
#pragma once

#include "crypto/hash.h"
#include "system/input_file.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace sigmill {

class FileDigests;

/// None unless it is a regular file.
std::optional<std::uint64_t> sizeOfFile(const std::filesystem::path& path);
inline bool isFile(const std::filesystem::path& path) {
    return sizeOfFile(path).has_value();
}

/// As `stampOf`.
FileStamp stampOfFile(const std::filesystem::path& path);

enum class FolderDepth : std::uint8_t { Top, All };
/// Shows `test` the folder's regular files, in any order, until it returns true. An empty path is the current folder.
bool anyFileIn(const std::filesystem::path& folder, FolderDepth depth,
               const std::function<bool(const std::filesystem::path&)>& test);

/// Hands a file's pieces to `take` for as long as that returns true. A file that is read to its end is added to
/// `digests`, unless that is null. Unless it `wasListed` as a regular file, that is asked first. Throws Error and
/// Stopped.
void readStoredFile(const std::filesystem::path& path, const std::shared_ptr<FileDigests>& digests,
                    const std::stop_token& stop, const std::function<bool(ByteView)>& take, bool wasListed = false);
Digest storedDigest(Hash hash, const std::filesystem::path& path, const std::shared_ptr<FileDigests>& digests,
                    const std::stop_token& stop);

/// With CRLF at the ends of its lines (RFC 9580, 5.2.4; RFC 8551, 3.1.1). As in GnuPG and OpenSSL, a run of CRs before
/// an LF or the end is part of the ending.
void hashStoredText(const std::filesystem::path& path, const std::shared_ptr<FileDigests>& digests,
                    const std::stop_token& stop, Hasher& hasher);

} // namespace sigmill
