// Mends what GCC 12's runtime gets wrong on Windows, so that the rest of the code can use the standard library as on
// any system. The linker sends each use of a symbol NAME to __wrap_NAME, and __real_NAME to the original.
// cmake/Windows.cmake finds those names here.
#include "system/windows/win32.h"

#include <direct.h>
#include <dirent.h>
#include <fcntl.h>
#include <io.h>
#include <pthread.h>
#include <sys/stat.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <locale>
#include <utility>
#include <vector>

namespace sigmill::win32 {

namespace fs = std::filesystem;

// A path takes narrow text for Latin-1, though it gives UTF-8. This is codecvt<wchar_t, char>::do_in.

int readUtf8(const void*, std::mbstate_t&, const char*, const char*, const char*&, wchar_t*, wchar_t*, wchar_t*&) //
    asm("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

int readUtf8(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* fromEnd,
             const char*& fromNext, wchar_t* to, wchar_t* toEnd, wchar_t*& toNext) {
    toNext =
        to + MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(fromEnd - from), to, static_cast<int>(toEnd - to));
    fromNext = toNext == to ? from : fromEnd;
    return fromNext == fromEnd ? std::codecvt_base::ok : std::codecvt_base::error;
}

// Paths know nothing of \\server\share or of links.

fs::path plainlyNormal(const fs::path&) asm("__real__ZNKSt10filesystem7__cxx114path16lexically_normalEv");
fs::path normal(const fs::path&) asm("__wrap__ZNKSt10filesystem7__cxx114path16lexically_normalEv");
fs::path absolute(const fs::path&) asm("__wrap__ZNSt10filesystem8absoluteERKNS_7__cxx114pathE");
fs::path absolute(const fs::path&, std::error_code&) //
    asm("__wrap__ZNSt10filesystem8absoluteERKNS_7__cxx114pathERSt10error_code");
fs::path canonical(const fs::path&, std::error_code&) //
    asm("__wrap__ZNSt10filesystem9canonicalERKNS_7__cxx114pathERSt10error_code");

fs::path normal(const fs::path& path) {
    const bool isOnShare = path.native().size() > 2 && path.native().find_first_not_of(L"/\\") == 2;
    std::wstring text = isOnShare ? fullName(path.native()) : plainlyNormal(path).native();
    // A path that starts with slashes keeps them, as the members of an archive must to be shown under its name.
    if (path.native().find(L'/') < path.native().find(L'\\'))
        std::ranges::replace(text, L'\\', L'/');
    return text;
}

fs::path absolute(const fs::path& path) {
    const std::wstring full = standardStreamNamed(path.native()) != nullptr ? L"" : fullName(path.native());
    return full.empty() ? path : path.has_filename() ? fs::path(full) : fs::path(full) / "";
}

fs::path absolute(const fs::path& path, std::error_code& error) {
    error.clear();
    return win32::absolute(path);
}

fs::path canonical(const fs::path& path, std::error_code& error) {
    const Handle file = open(path.native(), FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    error.assign(file ? 0 : static_cast<int>(GetLastError()), std::system_category());
    if (!file)
        return {};
    const std::wstring name = finalName(file.get());
    return name.empty() ? fullName(path.native()) : name;
}

// A file's time has only whole seconds, which would hide a change within one.

fs::file_time_type lastWriteTime(const fs::path&, std::error_code&) //
    asm("__wrap__ZNSt10filesystem15last_write_timeERKNS_7__cxx114pathERSt10error_code");

namespace {

std::chrono::system_clock::time_point timeOf(FILETIME time) {
    constexpr std::chrono::seconds before1970{11'644'473'600};
    const std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>> ticks{std::bit_cast<std::int64_t>(time)};
    return std::chrono::system_clock::time_point(ticks - before1970);
}

} // namespace

fs::file_time_type lastWriteTime(const fs::path& path, std::error_code& error) {
    const Handle file = open(path.native(), FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    FILETIME written{};
    const bool isKnown = file && GetFileTime(file.get(), nullptr, nullptr, &written);
    error.assign(isKnown ? 0 : static_cast<int>(GetLastError()), std::system_category());
    return isKnown ? std::chrono::file_clock::from_sys(timeOf(written)) : fs::file_time_type::min();
}

// Files and folders end at 260 characters, and msvcrt.dll's stat does not follow links.

namespace {

template <auto& real, typename Result, typename... Rest>
Result withSystemName(const wchar_t* path, Rest... rest) {
    return real(systemName(path).c_str(), rest...);
}

int setErrno() {
    const auto error = std::system_category().default_error_condition(static_cast<int>(GetLastError()));
    errno = GetLastError() == ERROR_INVALID_NAME          ? ENOENT
            : error.category() == std::generic_category() ? error.value()
                                                          : EIO;
    return -1;
}

int describeFile(const wchar_t* path, struct _stat64* status) {
    *status = {.st_mode = S_IFIFO, .st_nlink = 1};
    const std::wstring name = systemName(path);
    if (isDevice(name))
        return 0;
    const Handle file = open(name, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file && GetFileType(file.get()) != FILE_TYPE_DISK)
        return 0;
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!file || !GetFileInformationByHandle(file.get(), &facts))
        return setErrno();
    const auto joined = [](DWORD high, DWORD low) { return std::int64_t{high} << 32 | low; };
    status->st_mode = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? S_IFDIR | S_IEXEC : S_IFREG) |
                      (facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY ? S_IREAD : S_IREAD | S_IWRITE);
    status->st_dev = facts.dwVolumeSerialNumber;
    status->st_ino = static_cast<_ino_t>(facts.nFileIndexLow);
    status->st_size = joined(facts.nFileSizeHigh, facts.nFileSizeLow);
    status->st_mtime = std::chrono::system_clock::to_time_t(timeOf(facts.ftLastWriteTime));
    return 0;
}

struct FolderSearch {
    WIN32_FIND_DATAW found{};
    HANDLE handle = INVALID_HANDLE_VALUE;
    bool isFirst = true;
    _wdirent entry{};
};

} // namespace

extern "C" {

extern decltype(&CreateFileW) __real___imp_CreateFileW;
extern decltype(&DeleteFileW) __real___imp_DeleteFileW;
extern decltype(&RemoveDirectoryW) __real___imp_RemoveDirectoryW;
extern decltype(&MoveFileExW) __real___imp_MoveFileExW;
extern decltype(&_wmkdir) __real___imp__wmkdir;
extern decltype(&_wfopen) __real___imp__wfopen;
extern int (*__real___imp__wopen)(const wchar_t*, int, int);

decltype(&CreateFileW) __wrap___imp_CreateFileW = withSystemName<__real___imp_CreateFileW>;
decltype(&DeleteFileW) __wrap___imp_DeleteFileW = withSystemName<__real___imp_DeleteFileW>;
decltype(&RemoveDirectoryW) __wrap___imp_RemoveDirectoryW = withSystemName<__real___imp_RemoveDirectoryW>;
decltype(&_wmkdir) __wrap___imp__wmkdir = withSystemName<__real___imp__wmkdir>;
decltype(&_wstat64) __wrap___imp__wstat64 = describeFile;
decltype(&MoveFileExW) __wrap___imp_MoveFileExW = +[](const wchar_t* from, const wchar_t* to, DWORD flags) {
    return __real___imp_MoveFileExW(systemName(from).c_str(), systemName(to).c_str(), flags);
};
// Every file is binary, as elsewhere.
decltype(&_wfopen) __wrap___imp__wfopen = +[](const wchar_t* path, const wchar_t* mode) {
    return __real___imp__wfopen(systemName(path).c_str(),
                                (mode + std::wstring(wcschr(mode, L'b') ? L"" : L"b")).c_str());
};
decltype(__real___imp__wopen) __wrap___imp__wopen = +[](const wchar_t* path, int flags, int permissions) {
    return __real___imp__wopen(systemName(path).c_str(), flags | _O_BINARY, permissions);
};

FolderSearch* __wrap__wopendir(const wchar_t* path) {
    auto search = std::make_unique<FolderSearch>();
    const std::wstring name = systemName(path);
    SetLastError(ERROR_PATH_NOT_FOUND);
    if (!name.empty())
        search->handle = FindFirstFileExW((name + (name.ends_with(L'\\') ? L"*" : L"\\*")).c_str(), FindExInfoBasic,
                                          &search->found, FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
    // An empty drive has not even a "." to find.
    if (search->handle != INVALID_HANDLE_VALUE || GetLastError() == ERROR_FILE_NOT_FOUND)
        return search.release();
    setErrno();
    // `remove_all` deletes a file only if it is told this.
    if ((GetFileAttributesW(name.c_str()) & FILE_ATTRIBUTE_DIRECTORY) == 0)
        errno = ENOTDIR;
    return nullptr;
}

_wdirent* __wrap__wreaddir(FolderSearch* search) {
    if (search->handle == INVALID_HANDLE_VALUE)
        return nullptr;
    if (!std::exchange(search->isFirst, false) && !FindNextFileW(search->handle, &search->found)) {
        if (GetLastError() != ERROR_NO_MORE_FILES)
            setErrno();
        return nullptr;
    }
    std::ranges::copy(search->found.cFileName, search->entry.d_name);
    return &search->entry;
}

int __wrap__wclosedir(FolderSearch* search) {
    if (search->handle != INVALID_HANDLE_VALUE)
        FindClose(search->handle);
    delete search;
    return 0;
}

} // extern "C"

// A shared_mutex is set up by the first thread that locks it. Meanwhile the others get EINVAL, which the mutex takes
// for success.

namespace {

int lockOnceSetUp(int (*take)(pthread_rwlock_t*), pthread_rwlock_t* lock) {
    int error = 0;
    while ((error = take(lock)) == EINVAL)
        SwitchToThread();
    return error;
}

} // namespace

extern "C" {

int __real_pthread_rwlock_rdlock(pthread_rwlock_t*);
int __real_pthread_rwlock_wrlock(pthread_rwlock_t*);

int __wrap_pthread_rwlock_rdlock(pthread_rwlock_t* lock) {
    return lockOnceSetUp(__real_pthread_rwlock_rdlock, lock);
}

int __wrap_pthread_rwlock_wrlock(pthread_rwlock_t* lock) {
    return lockOnceSetUp(__real_pthread_rwlock_wrlock, lock);
}

} // extern "C"

// Barriers and stop callbacks notify without their lock, and so may wake nobody (GCC bug 106183). A wait is allowed to
// end without a cause, and then looks again.

extern "C" int __wrap_pthread_cond_wait(pthread_cond_t* condition, pthread_mutex_t* mutex) {
    constexpr timespec longest{.tv_sec = 0, .tv_nsec = 250'000'000};
    const int error = pthread_cond_timedwait_relative_np(condition, mutex, &longest);
    return error == ETIMEDOUT ? 0 : error;
}

// A thread's thread_local objects are freed before their destructors run (GCC bug 83562). A thread runs the destructors
// of its keys in the order of the keys, so one that is made before the runtime's own comes in time.

namespace {

using ThreadDestructors = std::vector<std::pair<void (*)(void*), void*>>;
pthread_key_t threadDestructorsKey;

void runThreadDestructors(void* list) {
    const std::unique_ptr<ThreadDestructors> destructors(static_cast<ThreadDestructors*>(list));
    std::for_each(destructors->rbegin(), destructors->rend(), [](const auto& one) { one.first(one.second); });
}

[[gnu::constructor(101)]] void makeThreadDestructorsKey() {
    pthread_key_create(&threadDestructorsKey, runThreadDestructors);
}

} // namespace

extern "C" int __wrap___cxa_thread_atexit(void (*destructor)(void*), void* object, void* /*library*/) {
    if (pthread_getspecific(threadDestructorsKey) == nullptr)
        pthread_setspecific(threadDestructorsKey, new ThreadDestructors());
    static_cast<ThreadDestructors*>(pthread_getspecific(threadDestructorsKey))->emplace_back(destructor, object);
    return 0;
}

} // namespace sigmill::win32
