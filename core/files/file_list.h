#pragma once

#include "system/input_file.h"

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

namespace sigmill {

struct ListedFile {
    std::filesystem::path path;
    /// Unknown for a pipe.
    std::optional<std::uint64_t> size;
    /// Nobody named it, so it need not hold signatures.
    bool inFolder = false;
    /// A pipe, a socket or a device in a folder, which must not be opened.
    bool isSpecial = false;
    /// As it was when it was listed.
    FileStamp stamp{};
    /// By their names, another of the files is its detached signature.
    bool isSigned = false;
};

/// The part of a stamp that a write to the file leaves as it is.
using FileIdentity = std::pair<std::int64_t, std::int64_t>;
inline FileIdentity identityIn(const FileStamp& stamp) {
    return {stamp[0], stamp[1]};
}
inline std::uint64_t sizeIn(const FileStamp& stamp) {
    return static_cast<std::uint64_t>(stamp[2]);
}

/// Whether a regular file is one that Finder, Explorer or Hadoop leaves in folders.
bool isLitter(std::string_view name, std::uint64_t size);

struct ListOptions {
    /// Also a folder's hidden and special files, but not the litter of Git, Finder, Explorer and Hadoop.
    bool everything = false;
    std::size_t mostPerFolder = SIZE_MAX;
    /// Globs. One leaves a file out if it matches the name or the path, from the named folder on or as it is shown, of
    /// the file or of a folder on the way.
    std::span<const std::string> exclude;
};

/// The paths with each folder replaced by the files below it in the order of their names. A file in a folder that
/// several links lead to is listed once. Throws Error for a path that does not exist and for a folder that cannot be
/// read.
std::vector<ListedFile> listFiles(const std::vector<std::filesystem::path>& paths, const ListOptions& options = {},
                                  std::uint64_t* excluded = nullptr);

/// By `ListOptions::exclude`. `named` is the path that led to the file.
bool isExcluded(const std::filesystem::path& file, const std::filesystem::path& named,
                std::span<const std::string> globs);

} // namespace sigmill
