// A driver that never gets as far as offering a platform. SIGMILL_BROKEN_ICD says how: "crash", "hang" or "exit".
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string_view>

/// The loader's first call into a driver.
extern "C" void* clGetExtensionFunctionAddress(const char*) {
    const char* setting = std::getenv("SIGMILL_BROKEN_ICD");
    const std::string_view how = setting ? setting : "";
    std::fputs("broken driver starting\n", stderr);
    if (how == "crash") {
        // Under a sanitizer too, which has a handler of its own.
        std::signal(SIGSEGV, SIG_DFL);
        std::raise(SIGSEGV);
    }
    if (how == "exit")
        _exit(0);
    while (how == "hang")
        pause();
    return nullptr;
}
