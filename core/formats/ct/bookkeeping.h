// The files of a static log that hold no entries. See also `passOverLogFile`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>

namespace sigmill {

/// Empty if the file cannot be read. Throws only Stopped.
std::string readLogFile(const std::filesystem::path& file, const std::stop_token& stop = {});

/// The content of a file under `issuer/`. Empty unless its SHA-256 hash is its name. Throws only Stopped.
std::string readIssuerFile(const std::filesystem::path& file, const std::stop_token& stop);

/// Empty unless it is so many hashes.
std::string readHashTile(const std::filesystem::path& file, std::uint64_t width);

/// Whether it has a checkpoint's name and form, and stands in a folder with data tiles.
bool isLogsCheckpoint(const std::filesystem::path& file);

} // namespace sigmill
