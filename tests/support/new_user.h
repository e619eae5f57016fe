#pragma once

#include <filesystem>

namespace sigmill::test {

/// From now on the process has empty settings and data of its own, in that folder where the system allows.
void becomeNewUser(const std::filesystem::path& folder);

} // namespace sigmill::test
