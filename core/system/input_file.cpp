#include "system/input_file.h"

#include "system/descriptor.h"

namespace sigmill {

InputFile::InputFile(std::filesystem::path path) : path_(std::move(path)), descriptor_(os::openToRead(path_)) {
    if (descriptor_ < 0)
        fail();
    size_ = os::prepareToRead(descriptor_);
}

InputFile::~InputFile() {
    os::close(descriptor_);
}

std::size_t InputFile::read(std::span<char> buffer, const std::stop_token& stop) {
    constexpr std::chrono::milliseconds stopPoll{20};
    while (!stop.stop_requested()) {
        if (!size_ && !os::waitToRead(descriptor_, stopPoll))
            continue;
        const std::ptrdiff_t count = size_ ? os::readAt(descriptor_, buffer, position_) : os::read(descriptor_, buffer);
        if (count >= 0) {
            position_ += static_cast<std::size_t>(count);
            return static_cast<std::size_t>(count);
        }
        if (count == os::failed)
            fail();
    }
    throw Stopped();
}

bool InputFile::waitForBytes(std::chrono::steady_clock::time_point deadline) const {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    return size_ || (left.count() > 0 && os::waitToRead(descriptor_, left));
}

void InputFile::readAt(std::uint64_t offset, std::span<char> buffer) const {
    while (!buffer.empty()) {
        const std::ptrdiff_t count = os::readAt(descriptor_, buffer, offset);
        if (count == 0)
            throw Error(changedWhileRead(path_));
        if (count == os::failed)
            fail();
        if (count > 0) {
            offset += static_cast<std::size_t>(count);
            buffer = buffer.subspan(static_cast<std::size_t>(count));
        }
    }
}

void InputFile::fail() const {
    const std::string cause = os::lastCause();
    throw Error(Note(PHRASE("core", "Cannot read %1: %2"), path_.string(), cause));
}

Note changedWhileRead(const std::filesystem::path& path) {
    return Note(PHRASE("core", "%1 changed while it was read."), path.string());
}

} // namespace sigmill
