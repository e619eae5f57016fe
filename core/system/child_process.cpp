#include "system/child_process.h"

#include "base/note.h"
#include "system/descriptor.h"

#include <array>

namespace sigmill {

std::optional<std::string> ChildProcess::readLine(TimeLimit& limit, const std::stop_token& stop) {
    using namespace std::chrono_literals;
    for (std::size_t searched = 0;;) {
        throwIfStopped(stop);
        if (limit.hasPassed())
            return std::nullopt;
        if (const auto newline = received_.find('\n', searched); newline != std::string::npos) {
            std::string line = received_.substr(0, newline);
            received_.erase(0, newline + 1);
            return line;
        }
        searched = received_.size();
        if (receive(end_ ? 0ms : TimeLimit::beat))
            continue;
        if (end_)
            return std::nullopt;
        // The end of the pipe proves nothing either way: a program can close it, or pass it on to its own children.
        lookForEnd();
    }
}

bool ChildProcess::receive(std::chrono::milliseconds wait) {
    if (!os::waitToRead(output_, wait))
        return false;
    std::array<char, 1 << 16> buffer;
    const std::ptrdiff_t size = os::read(output_, buffer);
    if (size > 0) {
        received_.append(buffer.data(), static_cast<std::size_t>(size));
    } else if (size == 0) {
        os::close(output_);
        output_ = -1;
    }
    return size > 0;
}

} // namespace sigmill
