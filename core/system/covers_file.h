#pragma once

#include <filesystem>

namespace sigmill {

/// Whether `file` is `path`, under any name, or lies in it. A `path` of "-" is standard input.
bool coversFile(const std::filesystem::path& path, const std::filesystem::path& file);

} // namespace sigmill
