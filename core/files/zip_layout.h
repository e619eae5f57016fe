#pragma once

#include <cstdint>
#include <functional>
#include <span>

namespace sigmill {

/// Fills a buffer with the bytes at an offset, which all lie within the file.
using ReadAt = std::function<void(std::uint64_t offset, std::span<char> buffer)>;

/// Some tools unpack what a zip file's directory lists, and others the entries that they meet on the way to it. This
/// says whether both get the same files: the listed entries fill all the room before the directory, under their names.
bool zipHasOneReading(std::uint64_t size, const ReadAt& readAt);

} // namespace sigmill
