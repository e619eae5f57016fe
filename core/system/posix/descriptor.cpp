#include "system/descriptor.h"

#include "system/input_file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <charconv>

namespace sigmill {
namespace {

/// 1 for "-" and /dev/stdout, 3 for /dev/fd/3, and so on. Opening such a path would lose the shell's >> and position.
std::optional<int> descriptorNamedBy(std::filesystem::path path) {
#ifdef __linux__
    constexpr const char* descriptors = "/proc/self/fd";
#else
    constexpr const char* descriptors = "/dev/fd";
#endif
    constexpr int mostLinks = 40;
    if (path == "-")
        return STDOUT_FILENO;
    for (int links = 0; links < mostLinks; ++links) {
        std::error_code error;
        const std::string name = path.filename();
        if (int number = 0; equivalent(path.parent_path(), descriptors, error) &&
                            std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc())
            return number;
        path = path.parent_path() / read_symlink(path, error);
        if (error)
            break;
    }
    return std::nullopt;
}

} // namespace

std::string os::lastCause() {
    return std::generic_category().message(errno);
}

int os::openToRead(const std::filesystem::path& path) {
    return path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                       : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

std::optional<std::uint64_t> os::prepareToRead(int descriptor) {
    struct stat status {};
    ::fstat(descriptor, &status);
#ifdef F_SETPIPE_SZ
    constexpr int roomyPipeBytes = 1 << 20;
    if (S_ISFIFO(status.st_mode))
        ::fcntl(descriptor, F_SETPIPE_SZ, roomyPipeBytes);
#endif
    // Files under /proc claim to be empty, and a shell may hand over a file that it has read some of.
    if (S_ISREG(status.st_mode) && status.st_size > 0 && ::lseek(descriptor, 0, SEEK_CUR) == 0)
        return static_cast<std::uint64_t>(status.st_size);
    return std::nullopt;
}

bool os::waitToRead(int descriptor, std::chrono::milliseconds wait) {
    pollfd readable{.fd = descriptor, .events = POLLIN};
    return ::poll(&readable, 1, static_cast<int>(wait.count())) > 0;
}

std::ptrdiff_t os::read(int descriptor, std::span<char> buffer) {
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    return count < 0 && (errno == EINTR || errno == EAGAIN) ? tryAgain : count;
}

std::ptrdiff_t os::readAt(int descriptor, std::span<char> buffer, std::uint64_t offset) {
    const ssize_t count = ::pread(descriptor, buffer.data(), buffer.size(), static_cast<off_t>(offset));
    return count < 0 && errno == EINTR ? tryAgain : count;
}

std::optional<int> os::openInPlace(const std::filesystem::path& path) {
    // An inherited descriptor never has FD_CLOEXEC. One that has it is a file that this program opened itself.
    if (const auto named = descriptorNamedBy(path))
        return ::fcntl(::fcntl(*named, F_GETFD) == 0 ? *named : -1, F_DUPFD_CLOEXEC, 0);
    struct stat existing {};
    if (::stat(path.c_str(), &existing) != 0)
        return std::nullopt;
    if (!S_ISREG(existing.st_mode))
        return ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    return ::access(path.c_str(), W_OK) == 0 ? std::nullopt : std::optional(-1);
}

int os::createDraft(const std::filesystem::path& draft, const std::filesystem::path& target, bool ownerAlone) {
    const int descriptor = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ownerAlone ? 0600 : 0666);
    if (struct stat existing{}; descriptor >= 0 && !ownerAlone && ::stat(target.c_str(), &existing) == 0)
        ::fchmod(descriptor, existing.st_mode & 0777);
    return descriptor;
}

bool os::replaceWithDraft(int& descriptor, const std::filesystem::path& draft, const std::filesystem::path& target) {
    // A network file system may report a full disk only now.
    return ::fsync(descriptor) == 0 && ::rename(draft.c_str(), target.c_str()) == 0;
}

void os::remove(const char* path) {
    ::unlink(path);
}

int os::createNameless(const std::filesystem::path& folder) {
    std::string name = folder / "sigmill-XXXXXX";
    const int descriptor = ::mkostemp(name.data(), O_CLOEXEC);
    if (descriptor >= 0)
        ::unlink(name.c_str());
    return descriptor;
}

bool os::write(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            return false;
    }
    return true;
}

bool os::isTerminal(int descriptor) {
    return ::isatty(descriptor) == 1;
}

void os::close(int descriptor) {
    ::close(descriptor);
}

FileStamp stampOf(const std::filesystem::path& path) {
    struct stat status {};
    if ((path == "-" ? ::fstat(STDIN_FILENO, &status) : ::stat(path.c_str(), &status)) != 0 || !S_ISREG(status.st_mode))
        return {};
        // Unlike the time of modification, that of the last change cannot be put back.
#ifdef __APPLE__
    const timespec changed = status.st_ctimespec;
#else
    const timespec changed = status.st_ctim;
#endif
    return {static_cast<std::int64_t>(status.st_dev), static_cast<std::int64_t>(status.st_ino), status.st_size,
            changed.tv_sec, changed.tv_nsec};
}

} // namespace sigmill
