// OpenCL.dll comes with a graphics driver, and is loaded at the first call. Where it is missing, there is no platform.
#include <windows.h>

#include <delayimp.h>

#include <cstdint>

namespace sigmill::win32 {
namespace {

std::int32_t reportNoPlatform() {
    constexpr std::int32_t platformNotFound = -1001;
    return platformNotFound;
}

FARPROC WINAPI loadOpenCl(unsigned step, DelayLoadInfo* call) {
    if (step != dliStartProcessing)
        return nullptr;
    // The table of imports is read-only, so each call is looked up anew.
    // Never from the current folder, which may be a download.
    static const HMODULE loader = LoadLibraryExA(call->szDll, nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    const FARPROC found = loader != nullptr ? GetProcAddress(loader, call->dlp.szProcName) : nullptr;
    return found != nullptr ? found : reinterpret_cast<FARPROC>(reinterpret_cast<void*>(reportNoPlatform));
}

} // namespace
} // namespace sigmill::win32

extern "C" {
PfnDliHook __pfnDliNotifyHook2 = sigmill::win32::loadOpenCl;
}
