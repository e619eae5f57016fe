#include "system/windows/stream_reader.h"

#include "system/descriptor.h"

#include <array>
#include <map>
#include <thread>

namespace sigmill::win32 {
namespace {

struct StreamReaders {
    std::mutex mutex;
    std::map<int, std::shared_ptr<StreamReader>> byDescriptor;
};

StreamReaders& streamReaders() {
    static auto& readers = *new StreamReaders();
    return readers;
}

/// Empty at the end, which is Ctrl-Z on a console. Sets `error` if it failed.
std::string nextPiece(HANDLE stream, DWORD& error) {
    std::array<wchar_t, 1 << 15> buffer;
    DWORD count = 0;
    const bool isConsole = GetConsoleMode(stream, &count) != 0;
    // Ctrl-C makes a console report success and no text. That is not the end of the input, nor is an empty write.
    for (count = 0; count == 0;) {
        SetLastError(0);
        if (!(isConsole ? ReadConsoleW(stream, buffer.data(), 4096, &count, nullptr)
                        : ReadFile(stream, buffer.data(), sizeof buffer, &count, nullptr)) &&
            GetLastError() != ERROR_MORE_DATA) {
            error = GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF ? 0 : GetLastError();
            return {};
        }
        if (count == 0 && !isConsole && !PeekNamedPipe(stream, nullptr, 0, nullptr, nullptr, nullptr))
            return {};
    }
    if (!isConsole)
        return {reinterpret_cast<const char*>(buffer.data()), count};
    return buffer[0] == L'\x1a' ? "" : narrow({buffer.data(), count});
}

} // namespace

std::shared_ptr<StreamReader> StreamReader::of(int descriptor) {
    const std::scoped_lock lock(streamReaders().mutex);
    std::shared_ptr<StreamReader>& reader = streamReaders().byDescriptor[descriptor];
    if (!reader) {
        reader = std::make_shared<StreamReader>();
        reader->stream_.reset(handleOf(descriptor));
        std::thread(&StreamReader::run, reader).detach();
    }
    return reader;
}

bool StreamReader::dismiss(int descriptor) {
    const std::scoped_lock all(streamReaders().mutex);
    const auto found = streamReaders().byDescriptor.extract(descriptor);
    if (!found)
        return false;
    StreamReader& reader = *found.mapped();
    const std::scoped_lock lock(reader.mutex_);
    reader.ended_ = true;
    reader.changed_.notify_all();
    CancelIoEx(reader.stream_.get(), nullptr);
    return true;
}

void StreamReader::run() {
    constexpr std::size_t mostAhead = std::size_t{1} << 20;
    for (bool goesOn = true; goesOn;) {
        DWORD error = 0;
        const std::string piece = nextPiece(stream_.get(), error);
        std::unique_lock lock(mutex_);
        ahead_ += piece;
        ended_ = ended_ || piece.empty();
        error_ = error;
        changed_.notify_all();
        changed_.wait(lock, [this] { return ended_ || ahead_.size() < mostAhead; });
        goesOn = !ended_;
    }
}

bool StreamReader::wait(std::chrono::milliseconds limit) {
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, limit, [this] { return ended_ || !ahead_.empty(); });
}

std::ptrdiff_t StreamReader::read(std::span<char> buffer) {
    const std::scoped_lock lock(mutex_);
    if (ahead_.empty()) {
        SetLastError(error_);
        return !ended_ ? os::tryAgain : error_ != 0 ? os::failed : 0;
    }
    const std::size_t count = ahead_.copy(buffer.data(), buffer.size(), taken_);
    taken_ += count;
    if (taken_ == ahead_.size()) {
        ahead_.clear();
        taken_ = 0;
        changed_.notify_all();
    }
    return static_cast<std::ptrdiff_t>(count);
}

} // namespace sigmill::win32
