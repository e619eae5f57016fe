#include "system/descriptor.h"

#include "system/input_file.h"
#include "system/windows/stream_reader.h"

#include <algorithm>
#include <bit>
#include <thread>
#include <utility>
#include <vector>

namespace sigmill {
namespace {

using win32::descriptorOf;
using win32::handleOf;

/// ERROR_DIRECTORY_NOT_SUPPORTED, which MinGW lacks.
constexpr DWORD isAFolderError = 336;

DWORD pieceOf(std::size_t size) {
    return static_cast<DWORD>(std::min<std::size_t>(size, std::size_t{16} << 20));
}

int copyOfStream(HANDLE stream) {
    HANDLE copy = nullptr;
    SetLastError(ERROR_INVALID_HANDLE);
    // That value also stands for the process itself.
    if (stream != INVALID_HANDLE_VALUE)
        DuplicateHandle(GetCurrentProcess(), stream, GetCurrentProcess(), &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
    return descriptorOf(copy);
}

/// Opening a folder as a file is refused as if for want of permission.
int openExisting(const std::filesystem::path& path, DWORD access) {
    const int descriptor = descriptorOf(win32::open(path.native(), access).release());
    if (std::error_code ignored; descriptor < 0 && GetLastError() == ERROR_ACCESS_DENIED)
        SetLastError(is_directory(path, ignored) ? isAFolderError : ERROR_ACCESS_DENIED);
    return descriptor;
}

bool isOnDisk(int descriptor) {
    return GetFileType(handleOf(descriptor)) == FILE_TYPE_DISK;
}

bool standsAtStart(HANDLE file) {
    LARGE_INTEGER position{};
    return GetFileType(file) == FILE_TYPE_DISK && SetFilePointerEx(file, {}, &position, FILE_CURRENT) &&
           position.QuadPart == 0;
}

std::ptrdiff_t readFromDisk(int descriptor, std::span<char> buffer, OVERLAPPED* place) {
    DWORD count = 0;
    const bool succeeded = ReadFile(handleOf(descriptor), buffer.data(), pieceOf(buffer.size()), &count, place);
    return succeeded || GetLastError() == ERROR_HANDLE_EOF ? std::ptrdiff_t{count} : os::failed;
}

} // namespace

std::string os::lastCause() {
    const std::error_code error(static_cast<int>(GetLastError()), std::system_category());
    switch (error.value()) {
    case isAFolderError:
        return std::generic_category().message(EISDIR);
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
        return std::generic_category().message(EPIPE);
    case ERROR_SHARING_VIOLATION: // Only Windows' words say that another program has the file open.
    case ERROR_LOCK_VIOLATION:
    case ERROR_INVALID_NAME:
        return error.message();
    default:
        return error.default_error_condition().message();
    }
}

int os::openToRead(const std::filesystem::path& path) {
    const HANDLE stream = win32::standardStreamNamed(path == "-" ? L"/dev/stdin" : path.c_str());
    return stream != nullptr ? copyOfStream(stream) : openExisting(path, GENERIC_READ);
}

std::optional<std::uint64_t> os::prepareToRead(int descriptor) {
    // Reading at an offset moves the position too, and standard input may be opened more than once.
    static const bool inputWasAtStart = standsAtStart(GetStdHandle(STD_INPUT_HANDLE));
    LARGE_INTEGER size{};
    if (isOnDisk(descriptor) && GetFileSizeEx(handleOf(descriptor), &size) && size.QuadPart > 0 &&
        (inputWasAtStart || standsAtStart(handleOf(descriptor))))
        return static_cast<std::uint64_t>(size.QuadPart);
    return std::nullopt;
}

bool os::waitToRead(int descriptor, std::chrono::milliseconds wait) {
    if (descriptor >= 0)
        return isOnDisk(descriptor) || win32::StreamReader::of(descriptor)->wait(wait);
    std::this_thread::sleep_for(wait);
    return false;
}

std::ptrdiff_t os::read(int descriptor, std::span<char> buffer) {
    return isOnDisk(descriptor) ? readFromDisk(descriptor, buffer, nullptr)
                                : win32::StreamReader::of(descriptor)->read(buffer);
}

std::ptrdiff_t os::readAt(int descriptor, std::span<char> buffer, std::uint64_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return readFromDisk(descriptor, buffer, &place);
}

std::optional<int> os::openInPlace(const std::filesystem::path& path) {
    if (const HANDLE stream = win32::standardStreamNamed(path == "-" ? L"/dev/stdout" : path.c_str()))
        return copyOfStream(stream);
    if (win32::systemName(path.native()).empty()) {
        SetLastError(ERROR_INVALID_NAME);
        return -1;
    }
    // This also finds out at once, and not after the run, that a spreadsheet has the file open.
    const int existing = openExisting(path, GENERIC_WRITE);
    if (existing < 0 && GetLastError() == ERROR_FILE_NOT_FOUND && !win32::isDevice(win32::systemName(path.native())))
        return std::nullopt;
    if (existing < 0 || !isOnDisk(existing))
        return existing;
    close(existing);
    return std::nullopt;
}

int os::createDraft(const std::filesystem::path& draft, const std::filesystem::path& target, bool ownerAlone) {
    const std::wstring name = win32::systemName(target.native());
    std::vector<char> kept(std::size_t{64} << 10);
    DWORD size = 0;
    PSECURITY_DESCRIPTOR permissions = nullptr;
    if (ownerAlone)
        permissions = win32::userAlone();
    else if (GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, kept.data(), pieceOf(kept.size()), &size))
        permissions = kept.data();
    return descriptorOf(win32::open(draft.native(), GENERIC_WRITE, CREATE_NEW, 0, permissions).release());
}

bool os::replaceWithDraft(int& descriptor, const std::filesystem::path& draft, const std::filesystem::path& target) {
    if (!FlushFileBuffers(handleOf(descriptor)))
        return false;
    close(std::exchange(descriptor, -1));
    // A virus scanner or the indexer may hold either file for a moment.
    constexpr int mostTries = 20;
    for (int tries = 1; !MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING); ++tries) {
        if (tries == mostTries || (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION))
            return false;
        Sleep(50);
    }
    return true;
}

void os::remove(const wchar_t* path) {
    DeleteFileW(path);
}

int os::createNameless(const std::filesystem::path& folder) {
    return descriptorOf(win32::open(win32::freshName(folder).native(), GENERIC_READ | FILE_APPEND_DATA, CREATE_NEW,
                                    FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, win32::userAlone())
                            .release());
}

bool os::write(int descriptor, std::string_view bytes) {
    DWORD count = 0;
    if (isTerminal(descriptor)) {
        const std::wstring whole = win32::wide(bytes);
        for (std::wstring_view text = whole; !text.empty(); text.remove_prefix(count))
            if (!WriteConsoleW(handleOf(descriptor), text.data(), pieceOf(text.size()), &count, nullptr))
                return false;
        return true;
    }
    for (; !bytes.empty(); bytes.remove_prefix(count))
        if (!WriteFile(handleOf(descriptor), bytes.data(), pieceOf(bytes.size()), &count, nullptr))
            return false;
    return true;
}

bool os::isTerminal(int descriptor) {
    DWORD mode = 0;
    return GetFileType(handleOf(descriptor)) == FILE_TYPE_CHAR && GetConsoleMode(handleOf(descriptor), &mode);
}

void os::close(int descriptor) {
    if (descriptor >= 0 && !win32::StreamReader::dismiss(descriptor))
        CloseHandle(handleOf(descriptor));
}

FileStamp stampOf(const std::filesystem::path& path) {
    const std::wstring name = win32::systemName(path == "-" ? L"/dev/stdin" : path.c_str());
    const win32::Handle file = win32::isDevice(name) ? nullptr : win32::open(name, FILE_READ_ATTRIBUTES);
    FILE_BASIC_INFO times{};
    LARGE_INTEGER size{};
    if (!file || GetFileType(file.get()) != FILE_TYPE_DISK || !GetFileSizeEx(file.get(), &size) ||
        !GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times))
        return {};
    FILE_ID_INFO identity{};
    GetFileInformationByHandleEx(file.get(), FileIdInfo, &identity, sizeof identity);
    auto [volume, low, high] = std::bit_cast<std::array<std::int64_t, 3>>(identity);
    // FAT and some network drives have no number that tells two files apart, so there the name on the disk does.
    if (low == 0 || low == -1) {
        const std::wstring stored = win32::finalName(file.get());
        high = static_cast<std::int64_t>(std::hash<std::wstring>()(stored.empty() ? name : stored));
    }
    // Nor has FAT a time of the last change.
    return {volume, low, size.QuadPart, high, times.ChangeTime.QuadPart + times.LastWriteTime.QuadPart};
}

} // namespace sigmill
