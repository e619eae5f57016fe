#pragma once

#include <span>

namespace sigmill {

/// As inet_pton. The size of `address`, 4 or 16, says which version of IP `text` must be in.
bool parseIpAddress(const char* text, std::span<char> address);

} // namespace sigmill
