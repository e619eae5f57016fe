#include "system/out_of_memory.h"

#include <cstdio>
#include <cstdlib>
#include <new>
#include <system_error>

namespace sigmill {

bool isOutOfMemory(const std::exception& error) {
    if (const auto* system = dynamic_cast<const std::system_error*>(&error))
        return system->code() == std::errc::resource_unavailable_try_again ||
               system->code() == std::errc::not_enough_memory;
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
}

void reportUncaughtOutOfMemory() {
    static const std::terminate_handler usualHandler = std::set_terminate([] {
        try {
            if (std::current_exception())
                throw;
        } catch (const std::exception& error) {
            if (isOutOfMemory(error)) {
                std::fprintf(stderr, "sigmill: %s\n", outOfMemoryText);
                std::_Exit(2);
            }
        } catch (...) {
            usualHandler();
        }
        usualHandler();
    });
}

} // namespace sigmill
