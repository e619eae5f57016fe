// What differs between systems in the names of files. All text is UTF-8.
#pragma once

#include <filesystem>
#include <string>

namespace sigmill {

#ifdef _WIN32
inline constexpr const char* pathSeparators = "/\\";
/// OpenCL's loader finds its drivers in the registry.
inline constexpr bool loaderReadsIcdFiles = false;
/// The name of SQLite's way to open files that takes no locks.
inline constexpr const char* sqliteWithoutLocks = "win32-longpath-none";
inline std::string textOf(const std::filesystem::path& path) {
    return path.string();
}
/// As `generic_string()`, which in GCC's library loses the start of `//server/share`.
std::string textWithSlashes(const std::filesystem::path& path);
#else
inline constexpr const char* pathSeparators = "/";
inline constexpr bool loaderReadsIcdFiles = true;
inline constexpr const char* sqliteWithoutLocks = "unix-none";
/// As `string()`, without the copy where the system allows. Keep it in a `const std::string&`, never in a view.
inline const std::string& textOf(const std::filesystem::path& path) {
    return path.native();
}
inline std::string textWithSlashes(const std::filesystem::path& path) {
    return path.generic_string();
}
#endif

/// As fnmatch without flags: `*`, `?`, `[...]`, and a backslash before what stands for itself.
bool matchesGlob(const std::string& glob, const std::string& text);
/// The same, except that on Windows a backslash is a slash in both.
bool pathMatchesGlob(const std::string& glob, const std::filesystem::path& path);

/// While it lives, C libraries on this thread take narrow names for UTF-8.
class Utf8Locale {
public:
    Utf8Locale();
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale(); // NOLINT(performance-trivially-destructible): only on Windows

private:
    void* own_ = nullptr;
    void* previous_ = nullptr;
};

} // namespace sigmill
