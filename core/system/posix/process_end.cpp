#include "system/process_end.h"

#include "system/descriptor.h"

#include <unistd.h>

#include <cstdlib>

namespace sigmill::os {

void printAtEnd(std::string_view text) {
    write(STDERR_FILENO, text);
}

void leave(int status) {
    ::_exit(status);
}

void atAnyExit(void (*handler)()) {
    std::atexit(handler);
}

} // namespace sigmill::os
