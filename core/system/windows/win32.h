#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>

namespace sigmill::win32 {

/// Only the lower 32 bits of a handle count.
inline int descriptorOf(HANDLE handle) {
    return handle == nullptr ? -1 : HandleToLong(handle);
}
inline HANDLE handleOf(int descriptor) {
    return LongToHandle(descriptor);
}

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// What is not Unicode becomes U+FFFD.
std::wstring wide(std::string_view utf8);
std::string narrow(std::wstring_view text);

/// Calls a function that takes a buffer and its size, and returns the length written or else the size needed.
template <typename Call>
std::wstring textFrom(const Call& call) {
    for (std::wstring text(MAX_PATH, 0);;) {
        const std::size_t room = text.size();
        text.resize(call(text.data(), static_cast<DWORD>(room)));
        if (text.size() < room)
            return text;
        text.resize(2 * text.size());
    }
}

/// Under HKEY_LOCAL_MACHINE. Empty if there is none.
std::string registryText(const std::wstring& key, const wchar_t* name);

/// Absolute, and without "." and "..". Unlike GetFullPathName it leaves every other part as it is: "a." and "a" can be
/// two files of one folder. Empty if a part has a colon, which would name a hidden stream of a file.
std::wstring fullName(std::wstring_view path);
/// That name with the prefix which lifts the limit on its length. /dev/stdin and its like lead where the streams do.
std::wstring systemName(std::wstring_view path);
/// Whether that is a name such as \\.\NUL or \\.\pipe\name. Even a look at a pipe would use it up.
bool isDevice(std::wstring_view systemName);
/// Null if `path` is not the name that a standard stream has on other systems.
HANDLE standardStreamNamed(std::wstring_view path);
/// With links resolved. Empty if the file system cannot tell.
std::wstring finalName(HANDLE file);

/// Null if it cannot be opened. Others may still write, rename and delete it.
Handle open(std::wstring_view path, DWORD access, DWORD creation = OPEN_EXISTING, DWORD flags = 0,
            PSECURITY_DESCRIPTOR permissions = nullptr);
/// A security descriptor that lets in nobody but the user.
PSECURITY_DESCRIPTOR userAlone();
/// A name in that folder that nobody else will choose.
std::filesystem::path freshName(const std::filesystem::path& folder);

} // namespace sigmill::win32
