#pragma once

#include <filesystem>

namespace sigmill {

/// Sigmill's folder under `XDG_CACHE_HOME` or `~/.cache`, which may not exist yet. Empty for a user without a home.
std::filesystem::path cacheFolder();

/// The file that this process was started from.
std::filesystem::path thisProgram();

/// A new, private folder that goes away with its contents. Throws Error.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code error;
        std::filesystem::remove_all(path_, error);
    }

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace sigmill
