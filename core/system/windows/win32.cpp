#include "system/windows/win32.h"

#include <sddl.h>

#include <algorithm>
#include <array>
#include <random>

namespace sigmill::win32 {
namespace {

constexpr std::wstring_view literalPrefix = LR"(\\?\)";
constexpr std::wstring_view literalSharePrefix = LR"(\\?\UNC\)";

/// Of \\server\share, C:\, C: or \.
std::size_t rootLength(std::wstring_view path) {
    if (path.starts_with(LR"(\\)"))
        return std::min(path.find(L'\\', path.find(L'\\', 2) + 1), path.size());
    const std::size_t drive = path.size() >= 2 && path[1] == L':' ? 2 : 0;
    return drive + (path.substr(drive).starts_with(L'\\') ? 1 : 0);
}

std::wstring windowsFullName(const std::wstring& path) {
    return textFrom([&](wchar_t* text, DWORD room) { return GetFullPathNameW(path.c_str(), room, text, nullptr); });
}

} // namespace

std::wstring wide(std::string_view utf8) {
    std::wstring text(utf8.size(), 0);
    const auto size = static_cast<int>(utf8.size());
    text.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, text.data(), size)));
    return text;
}

std::string narrow(std::wstring_view text) {
    std::string utf8(3 * text.size(), 0);
    const auto size = static_cast<int>(text.size());
    utf8.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, text.data(), size, utf8.data(), 3 * size, nullptr, nullptr)));
    return utf8;
}

std::string registryText(const std::wstring& key, const wchar_t* name) {
    std::array<wchar_t, 256> text{};
    DWORD size = sizeof text;
    const bool found =
        RegGetValueW(HKEY_LOCAL_MACHINE, key.c_str(), name, RRF_RT_REG_SZ, nullptr, text.data(), &size) == 0;
    return found ? narrow(text.data()) : "";
}

std::wstring fullName(std::wstring_view given) {
    std::wstring path(given);
    std::ranges::replace(path, L'/', L'\\');
    if (path.empty() || path.starts_with(literalPrefix) || isDevice(path))
        return path;
    // NUL, CON and their like.
    if (path.find(L'\\') == std::wstring::npos)
        if (std::wstring device = windowsFullName(path); isDevice(device))
            return device;
    const std::size_t root = rootLength(path);
    std::wstring full = windowsFullName(root == 0 ? L"." : path.substr(0, root));
    if (full.ends_with(L'\\'))
        full.pop_back();
    const std::size_t top = rootLength(full);
    for (std::size_t start = root; start < path.size();) {
        const std::wstring_view part = std::wstring_view(path).substr(start, path.find(L'\\', start) - start);
        start += part.size() + 1;
        if (part.find(L':') != std::wstring::npos)
            return {};
        if (part == L".." && full.size() > top)
            full.resize(full.rfind(L'\\'));
        else if (!part.empty() && part != L"." && part != L"..")
            full.append(1, L'\\').append(part);
    }
    return full.size() <= top && !full.empty() ? full + L'\\' : full;
}

std::wstring systemName(std::wstring_view path) {
    const HANDLE stream = standardStreamNamed(path);
    if (path == L"/dev/null" || (stream != nullptr && GetFileType(stream) != FILE_TYPE_DISK))
        return LR"(\\.\NUL)";
    std::wstring full = stream != nullptr ? finalName(stream) : fullName(path);
    if (full.empty() || full.starts_with(literalPrefix) || isDevice(full))
        return full;
    return full.starts_with(LR"(\\)") ? std::wstring(literalSharePrefix).append(full, 2)
                                      : std::wstring(literalPrefix).append(full);
}

bool isDevice(std::wstring_view systemName) {
    return systemName.starts_with(LR"(\\.\)");
}

HANDLE standardStreamNamed(std::wstring_view path) {
    for (const auto& [name, stream] : {std::pair{L"/dev/stdin", STD_INPUT_HANDLE},
                                       {L"/dev/stdout", STD_OUTPUT_HANDLE},
                                       {L"/dev/stderr", STD_ERROR_HANDLE}})
        if (path == name)
            return GetStdHandle(stream) != nullptr ? GetStdHandle(stream) : INVALID_HANDLE_VALUE;
    return nullptr;
}

std::wstring finalName(HANDLE file) {
    std::wstring name =
        textFrom([&](wchar_t* text, DWORD room) { return GetFinalPathNameByHandleW(file, text, room, 0); });
    if (name.starts_with(literalSharePrefix))
        return name.replace(0, literalSharePrefix.size(), LR"(\\)");
    return name.erase(0, name.starts_with(literalPrefix) ? literalPrefix.size() : 0);
}

Handle open(std::wstring_view path, DWORD access, DWORD creation, DWORD flags, PSECURITY_DESCRIPTOR permissions) {
    SECURITY_ATTRIBUTES security{sizeof security, permissions, FALSE};
    const HANDLE file =
        CreateFileW(systemName(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &security,
                    creation, flags, nullptr);
    return Handle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

PSECURITY_DESCRIPTOR userAlone() {
    static const PSECURITY_DESCRIPTOR permissions = [] {
        struct {
            TOKEN_USER user;
            std::array<char, SECURITY_MAX_SID_SIZE> room;
        } token{};
        DWORD size = 0;
        wchar_t* user = nullptr;
        GetTokenInformation(GetCurrentProcessToken(), TokenUser, &token, sizeof token, &size);
        ConvertSidToStringSidW(token.user.User.Sid, &user);
        // OW, the file's owner, is all administrators when the program is elevated.
        const std::wstring rule = L"D:P(A;OICI;FA;;;" + std::wstring(user != nullptr ? user : L"OW") + L')';
        LocalFree(user);
        PSECURITY_DESCRIPTOR made = nullptr;
        if (!ConvertStringSecurityDescriptorToSecurityDescriptorW(rule.c_str(), SDDL_REVISION_1, &made, nullptr))
            throw std::bad_alloc();
        return made;
    }();
    return permissions;
}

std::filesystem::path freshName(const std::filesystem::path& folder) {
    std::random_device random;
    return folder / ("sigmill-" + std::to_string(std::uint64_t{random()} << 32 | random()));
}

} // namespace sigmill::win32
