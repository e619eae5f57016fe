#pragma once

#include "base/note.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace sigmill {

struct ListedFile {
    std::filesystem::path path;
    /// Unknown for a pipe.
    std::optional<std::uint64_t> size;
    /// Nobody named it, so it need not hold signatures.
    bool inFolder = false;
    /// Another of the files is its detached signature.
    bool isSigned = false;
};

/// The paths with each folder replaced by the files below it in the order of their names. A folder that several links
/// lead to is listed once. Hidden entries, pipes and devices in a folder are left out, with a note in `leftOut`.
/// Throws Error for a path that does not exist and for a folder that cannot be read.
std::vector<ListedFile> listFiles(const std::vector<std::filesystem::path>& paths, std::size_t mostPerFolder = SIZE_MAX,
                                  std::vector<Note>* leftOut = nullptr);

} // namespace sigmill
