#include "system/spool.h"

#include "base/note.h"
#include "system/descriptor.h"

namespace sigmill {

Spool::~Spool() {
    if (descriptor_ >= 0)
        os::close(descriptor_);
}

void Spool::append(std::span<const char> bytes) {
    constexpr std::size_t mostInMemory = std::size_t{4} << 20;
    if (descriptor_ < 0 && size_ + bytes.size() > mostInMemory) {
        folder_ = os::temporaryFilesFolder().string();
        descriptor_ = os::createNameless(folder_);
        if (descriptor_ < 0 || !os::write(descriptor_, memory_))
            fail();
        std::string().swap(memory_);
    }
    if (descriptor_ < 0)
        memory_.append(bytes.data(), bytes.size());
    else if (!os::write(descriptor_, {bytes.data(), bytes.size()}))
        fail();
    size_ += bytes.size();
}

void Spool::readAt(std::uint64_t offset, std::span<char> buffer) const {
    if (descriptor_ < 0) {
        memory_.copy(buffer.data(), buffer.size(), offset);
        return;
    }
    for (std::size_t filled = 0; filled < buffer.size();) {
        const std::ptrdiff_t count = os::readAt(descriptor_, buffer.subspan(filled), offset + filled);
        if (count > 0)
            filled += static_cast<std::size_t>(count);
        else if (count != os::tryAgain)
            fail();
    }
}

void Spool::fail() const {
    throw Error(Note(PHRASE("core", "A temporary file in %1 failed: %2. Set TMPDIR to a folder with room."), folder_,
                     os::lastCause()));
}

} // namespace sigmill
