#include "system/out_of_memory.h"

#include "system/atomic_file.h"
#include "system/process_end.h"

#include <cerrno>
#include <csignal>
#include <new>
#include <string_view>
#include <system_error>

namespace sigmill {
namespace {

[[noreturn]] void leaveOutOfMemory() {
    removeDrafts();
    for (const std::string_view text : {"sigmill: ", outOfMemoryText, "\n"})
        os::printAtEnd(text);
    os::leave(2);
}

} // namespace

bool isOutOfMemory(const std::exception& error) {
    if (const auto* system = dynamic_cast<const std::system_error*>(&error))
        return system->code() == std::errc::resource_unavailable_try_again ||
               system->code() == std::errc::not_enough_memory;
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
}

void reportUncaughtOutOfMemory() {
    static const std::terminate_handler usualHandler = std::set_terminate([] {
        // GCC leaves no current exception where one meets an inlined `noexcept`.
        if (errno == ENOMEM)
            leaveOutOfMemory();
        try {
            if (std::current_exception())
                throw;
        } catch (const std::exception& error) {
            if (isOutOfMemory(error))
                leaveOutOfMemory();
        } catch (...) {
            usualHandler();
        }
        usualHandler();
    });
    // The C library and the drivers' compilers abort where an allocation fails.
    std::signal(SIGABRT, [](int) {
        if (errno == ENOMEM)
            leaveOutOfMemory();
        removeDrafts();
#ifdef _WIN32
        // There `abort` ends with status 3, which stands for a device's wrong answer.
        os::leave(134);
#endif
    });
}

} // namespace sigmill
