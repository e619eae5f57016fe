#include "system/folders.h"

#include "base/note.h"
#include "system/descriptor.h"

#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <climits>
#include <cstdlib>

namespace sigmill {

std::filesystem::path cacheFolder() {
    // The XDG specification has a relative path ignored.
    if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache && *cache == '/')
        return std::filesystem::path(cache) / "sigmill";
#ifdef __APPLE__
    constexpr const char* caches = "Library/Caches";
#else
    constexpr const char* caches = ".cache";
#endif
    if (const char* home = std::getenv("HOME"); home && *home == '/')
        return std::filesystem::path(home) / caches / "sigmill";
    return {};
}

std::filesystem::path os::temporaryFilesFolder() {
    const char* chosen = std::getenv("TMPDIR");
    return chosen != nullptr && *chosen != 0 ? chosen : "/tmp";
}

std::filesystem::path thisProgram() {
    std::error_code error;
#ifdef __APPLE__
    std::array<char, PATH_MAX> name{};
    std::uint32_t size = name.size();
    _NSGetExecutablePath(name.data(), &size);
    return std::filesystem::canonical(name.data(), error);
#else
    return std::filesystem::read_symlink("/proc/self/exe", error);
#endif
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

} // namespace sigmill
