#include "system/input_file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sigmill {
namespace {

constexpr int stopPollMilliseconds = 20;
constexpr int roomyPipeBytes = 1 << 20;

} // namespace

InputFile::InputFile(std::filesystem::path path) : path_(std::move(path)) {
    descriptor_ = path_ == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                               : ::open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor_ < 0)
        fail(errno);
    struct stat status {};
    ::fstat(descriptor_, &status);
    // Files under /proc claim to be empty, and a shell may hand over a file that it has read some of.
    if (S_ISREG(status.st_mode) && status.st_size > 0 && ::lseek(descriptor_, 0, SEEK_CUR) == 0)
        size_ = static_cast<std::uint64_t>(status.st_size);
#ifdef F_SETPIPE_SZ
    if (S_ISFIFO(status.st_mode))
        ::fcntl(descriptor_, F_SETPIPE_SZ, roomyPipeBytes);
#endif
}

InputFile::~InputFile() {
    ::close(descriptor_);
}

std::size_t InputFile::read(std::span<char> buffer, const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        pollfd readable{.fd = descriptor_, .events = POLLIN};
        if (!size_ && ::poll(&readable, 1, stopPollMilliseconds) <= 0)
            continue;
        const ssize_t count = size_ ? ::pread(descriptor_, buffer.data(), buffer.size(), static_cast<off_t>(position_))
                                    : ::read(descriptor_, buffer.data(), buffer.size());
        if (count >= 0) {
            position_ += static_cast<std::size_t>(count);
            return static_cast<std::size_t>(count);
        }
        if (errno != EINTR && errno != EAGAIN)
            fail(errno);
    }
    throw Stopped();
}

bool InputFile::waitForBytes(std::chrono::steady_clock::time_point deadline) const {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    pollfd readable{.fd = descriptor_, .events = POLLIN};
    return size_ || (left.count() > 0 && ::poll(&readable, 1, static_cast<int>(left.count())) > 0);
}

void InputFile::readAt(std::uint64_t offset, std::span<char> buffer) const {
    while (!buffer.empty()) {
        const ssize_t count = ::pread(descriptor_, buffer.data(), buffer.size(), static_cast<off_t>(offset));
        if (count == 0)
            throw Error(changedWhileRead(path_));
        if (count < 0 && errno != EINTR)
            fail(errno);
        if (count > 0) {
            offset += static_cast<std::size_t>(count);
            buffer = buffer.subspan(static_cast<std::size_t>(count));
        }
    }
}

void InputFile::fail(int error) const {
    throw Error(Note(PHRASE("core", "Cannot read %1: %2"), path_.string(), std::generic_category().message(error)));
}

Note changedWhileRead(const std::filesystem::path& path) {
    return Note(PHRASE("core", "%1 changed while it was read."), path.string());
}

FileStamp stampOf(const std::filesystem::path& path) {
    struct stat status {};
    if ((path == "-" ? ::fstat(STDIN_FILENO, &status) : ::stat(path.c_str(), &status)) != 0 || !S_ISREG(status.st_mode))
        return {};
    // Unlike the time of modification, that of the last change cannot be put back.
    return {static_cast<std::int64_t>(status.st_dev), static_cast<std::int64_t>(status.st_ino), status.st_size,
            status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

} // namespace sigmill
