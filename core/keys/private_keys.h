#pragma once

#include <string_view>

namespace sigmill {

/// Whether a key file has a secret in it, so that it should not be copied.
bool holdsPrivateKey(std::string_view content);

} // namespace sigmill
