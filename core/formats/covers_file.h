#pragma once

#include <filesystem>

namespace sigmill {

/// Whether reading `path` reads `file`, under any name: as that path, in that folder, or as what a detached signature
/// is of. A `path` of "-" is standard input. Throws Error if it cannot be listed.
bool coversFile(const std::filesystem::path& path, const std::filesystem::path& file);

} // namespace sigmill
