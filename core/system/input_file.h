#pragma once

#include "base/note.h"

#include <array>
#include <chrono>
#include <filesystem>
#include <optional>
#include <span>
#include <stop_token>

namespace sigmill {

/// The bytes of a file, a pipe or standard input ("-") as they are. Every failure is an Error that names the file.
class InputFile {
public:
    /// Does not wait for a named pipe's writer.
    explicit InputFile(std::filesystem::path path);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    const std::filesystem::path& path() const { return path_; }
    /// Known for a regular file, which can then be read at any offset and opened again.
    std::optional<std::uint64_t> size() const { return size_; }
    /// How much `read` has returned.
    std::uint64_t position() const { return position_; }

    /// Returns some of the next bytes, or 0 at the end. Throws Stopped, even while it waits on a pipe.
    std::size_t read(std::span<char> buffer, const std::stop_token& stop);
    /// Whether `read` has something to return before the deadline, if only the end.
    bool waitForBytes(std::chrono::steady_clock::time_point deadline) const;
    /// Fills all of `buffer` from a file whose size is known. Thread-safe.
    void readAt(std::uint64_t offset, std::span<char> buffer) const;

private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    int descriptor_ = -1;
    std::optional<std::uint64_t> size_;
    std::uint64_t position_ = 0;
};

/// What a write to a regular file, or another file in its place, changes: its identity, size and times. All zeros for
/// a pipe, a device and a file that is gone.
using FileStamp = std::array<std::int64_t, 5>;
FileStamp stampOf(const std::filesystem::path& path);
Note changedWhileRead(const std::filesystem::path& path);

} // namespace sigmill
