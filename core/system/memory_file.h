#pragma once

#include "system/folders.h"

#include <string_view>

namespace sigmill {

/// A regular file for a secret, which can be read by its path while this lives. Even a crash leaves no such file
/// behind, and on Linux its bytes never reach a disk. Throws Error.
class MemoryFile {
public:
    MemoryFile(const std::filesystem::path& name, std::string_view content);
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;
    ~MemoryFile();

    /// It ends in the name.
    const std::filesystem::path& path() const { return path_; }

private:
    TemporaryFolder folder_;
    std::filesystem::path path_;
    int descriptor_ = -1;
};

} // namespace sigmill
