#include "system/process_end.h"

#include <windows.h>

#include <atomic>
#include <cstdlib>

namespace sigmill::os {
namespace {

std::atomic<void (*)()> exitHandler;

void NTAPI onLoaderEvent(void* /*module*/, DWORD event, void* /*reserved*/) {
    if (const auto handler = exitHandler.load(); handler != nullptr && event == DLL_PROCESS_DETACH)
        handler();
}

/// A driver has a C library of its own, whose `exit` runs none of this one's handlers. The loader calls what is listed
/// in this section however the process exits.
[[gnu::section(".CRT$XLY"), gnu::used]] const PIMAGE_TLS_CALLBACK loaderCallback = onLoaderEvent;

} // namespace

void printAtEnd(std::string_view text) {
    DWORD written = 0;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
}

void leave(int status) {
    // `_exit` would still unload the drivers.
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    std::_Exit(status);
}

void atAnyExit(void (*handler)()) {
    exitHandler = handler;
    std::atexit(handler);
}

} // namespace sigmill::os
