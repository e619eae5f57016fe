#pragma once

#include <string_view>

namespace sigmill::os {

/// Prints to standard error without allocating. A signal handler may call it.
void printAtEnd(std::string_view text);

/// Ends the process, and runs no code of its own or of its libraries any more.
[[noreturn]] void leave(int status);

/// Has `handler` called when any code in the process calls `exit`, if need be twice.
void atAnyExit(void (*handler)());

} // namespace sigmill::os
