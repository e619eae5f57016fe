#pragma once

#include <string>

namespace sigmill {

/// The name that the machine has on its network.
std::string machineName();

/// The processor's model or, where the system names none, its architecture.
std::string processorName();

/// The operating system's kernel, its release and the architecture.
std::string systemName();

} // namespace sigmill
