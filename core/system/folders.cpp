#include "system/folders.h"

#include "base/note.h"

#include <cstdlib>

namespace sigmill {

std::filesystem::path cacheFolder() {
    // The XDG specification has a relative path ignored.
    if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache && *cache == '/')
        return std::filesystem::path(cache) / "sigmill";
    if (const char* home = std::getenv("HOME"); home && *home == '/')
        return std::filesystem::path(home) / ".cache" / "sigmill";
    return {};
}

std::filesystem::path thisProgram() {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error);
}

TemporaryFolder::TemporaryFolder() {
    std::error_code error;
    const auto parent = std::filesystem::temp_directory_path(error);
    std::string name = (error ? "/tmp" : parent) / "sigmill-XXXXXX";
    if (!mkdtemp(name.data()))
        throw Error(Note(PHRASE("core", "The temporary folder %1 could not be made: %2"), name,
                         std::generic_category().message(errno)));
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code error;
    std::filesystem::remove_all(path_, error);
}

} // namespace sigmill
