#include "system/folders.h"

#include "base/note.h"
#include "system/descriptor.h"
#include "system/windows/win32.h"

namespace sigmill {
namespace {

std::filesystem::path folderInVariable(const wchar_t* name) {
    return win32::textFrom([name](wchar_t* text, DWORD room) { return GetEnvironmentVariableW(name, text, room); });
}

} // namespace

std::filesystem::path cacheFolder() {
    if (const auto chosen = folderInVariable(L"XDG_CACHE_HOME"); chosen.has_root_directory())
        return chosen / "sigmill";
    const auto local = folderInVariable(L"LOCALAPPDATA");
    return local.empty() ? local : local / "sigmill" / "cache";
}

std::filesystem::path os::temporaryFilesFolder() {
    const auto chosen = folderInVariable(L"TMPDIR");
    return !chosen.empty() ? chosen.native()
                           : win32::textFrom([](wchar_t* text, DWORD room) { return GetTempPathW(room, text); });
}

std::filesystem::path thisProgram() {
    return win32::textFrom([](wchar_t* text, DWORD room) { return GetModuleFileNameW(nullptr, text, room); });
}

TemporaryFolder::TemporaryFolder() : path_(win32::freshName(absolute(os::temporaryFilesFolder()))) {
    SECURITY_ATTRIBUTES security{sizeof security, win32::userAlone(), FALSE};
    if (CreateDirectoryW(win32::systemName(path_.native()).c_str(), &security))
        return;
    const std::string cause = os::lastCause();
    throw Error(Note(PHRASE("core", "The temporary folder %1 could not be made: %2"), path_.string(), cause));
}

} // namespace sigmill
