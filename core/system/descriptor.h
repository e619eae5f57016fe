// Open files as the system has them, for this folder alone. A descriptor is negative where a call failed, and a
// handle on Windows. None is passed on to a child process.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace sigmill::os {

/// Why this thread's last call failed.
std::string lastCause();

/// "-" is standard input. Does not wait for a named pipe's writer.
int openToRead(const std::filesystem::path& path);
/// Returns the size of a regular file that stands at its start, and makes a pipe roomy.
std::optional<std::uint64_t> prepareToRead(int descriptor);
/// Whether `read` has something to return by then, if only the end.
bool waitToRead(int descriptor, std::chrono::milliseconds wait);
inline constexpr std::ptrdiff_t failed = -1;
inline constexpr std::ptrdiff_t tryAgain = -2;
/// A count, which is 0 at the end, or one of those two.
std::ptrdiff_t read(int descriptor, std::span<char> buffer);
std::ptrdiff_t readAt(int descriptor, std::span<char> buffer, std::uint64_t offset);

/// None if a draft can take the place of `path`. Else it is a stream or a device, or it may not be written.
std::optional<int> openInPlace(const std::filesystem::path& path);
/// A new file for its owner alone, or else with the permissions of `target`, if that exists.
int createDraft(const std::filesystem::path& draft, const std::filesystem::path& target, bool ownerAlone);
/// Flushes the draft to the disk and renames it. It may close the descriptor, and then makes it negative.
bool replaceWithDraft(int& descriptor, const std::filesystem::path& draft, const std::filesystem::path& target);
/// A signal handler may call it.
void remove(const std::filesystem::path::value_type* path);
/// `TMPDIR`, or else the system's folder for temporary files.
std::filesystem::path temporaryFilesFolder();
/// A file in that folder that goes away when it is closed, however the process ends.
int createNameless(const std::filesystem::path& folder);
/// Writes all of it.
bool write(int descriptor, std::string_view bytes);

bool isTerminal(int descriptor);
void close(int descriptor);

} // namespace sigmill::os
