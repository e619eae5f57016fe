#pragma once

#include "system/windows/win32.h"

#include <condition_variable>
#include <mutex>
#include <span>

namespace sigmill::win32 {

/// Windows cannot wait for an inherited pipe or for a console's line with a time limit, so a thread reads ahead. That
/// also makes up for pipes that hold only 4 KiB.
class StreamReader {
public:
    /// The one of that descriptor, which is started if need be.
    static std::shared_ptr<StreamReader> of(int descriptor);
    /// Before the descriptor is closed. False if it has no reader; else the reader closes it.
    static bool dismiss(int descriptor);

    /// As `os::waitToRead` and `os::read`.
    bool wait(std::chrono::milliseconds limit);
    std::ptrdiff_t read(std::span<char> buffer);

private:
    void run();

    Handle stream_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::string ahead_;
    std::size_t taken_ = 0;
    bool ended_ = false;
    DWORD error_ = 0;
};

} // namespace sigmill::win32
