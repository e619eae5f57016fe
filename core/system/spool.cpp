#include "system/spool.h"

#include "base/note.h"

#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace sigmill {

Spool::~Spool() {
    if (descriptor_ >= 0)
        close(descriptor_);
}

void Spool::append(std::span<const char> bytes) {
    constexpr std::size_t mostInMemory = std::size_t{4} << 20;
    if (descriptor_ < 0 && size_ + bytes.size() > mostInMemory) {
        const char* chosen = std::getenv("TMPDIR");
        folder_ = chosen != nullptr && *chosen != 0 ? chosen : "/tmp";
        std::string name = folder_ + "/sigmill-XXXXXX";
        descriptor_ = mkostemp(name.data(), O_CLOEXEC);
        if (descriptor_ < 0)
            fail();
        unlink(name.c_str());
        write(std::exchange(memory_, {}));
    }
    if (descriptor_ < 0)
        memory_.append(bytes.data(), bytes.size());
    else
        write(bytes);
    size_ += bytes.size();
}

void Spool::write(std::span<const char> bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
        if (count >= 0)
            bytes = bytes.subspan(static_cast<std::size_t>(count));
        else if (errno != EINTR)
            fail();
    }
}

void Spool::readAt(std::uint64_t offset, std::span<char> buffer) const {
    if (descriptor_ < 0) {
        memory_.copy(buffer.data(), buffer.size(), offset);
        return;
    }
    for (std::size_t filled = 0; filled < buffer.size();) {
        const ssize_t count =
            pread(descriptor_, &buffer[filled], buffer.size() - filled, static_cast<off_t>(offset + filled));
        if (count > 0)
            filled += static_cast<std::size_t>(count);
        else if (count == 0 || errno != EINTR)
            fail();
    }
}

void Spool::fail() const {
    throw Error(Note(PHRASE("core", "A temporary file in %1 failed: %2. Set TMPDIR to a folder with room."), folder_,
                     std::generic_category().message(errno)));
}

} // namespace sigmill
