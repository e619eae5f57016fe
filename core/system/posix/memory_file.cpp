#include "system/memory_file.h"

#include "base/note.h"
#include "system/descriptor.h"

#include <sys/mman.h>
#include <unistd.h>

namespace sigmill {

MemoryFile::MemoryFile(const std::filesystem::path& name, std::string_view content) : path_(folder_.path() / name) {
#ifdef __linux__
    descriptor_ = ::memfd_create("sigmill", MFD_CLOEXEC);
#else
    descriptor_ = os::createNameless(folder_.path());
#endif
    const std::string target = "/dev/fd/" + std::to_string(descriptor_);
    if (descriptor_ >= 0 && os::write(descriptor_, content) && ::symlink(target.c_str(), path_.c_str()) == 0)
        return;
    const std::string cause = std::generic_category().message(errno);
    ::close(descriptor_);
    throw Error(Note(PHRASE("core", "Cannot read %1: %2"), name.string(), cause));
}

MemoryFile::~MemoryFile() {
    ::close(descriptor_);
}

} // namespace sigmill
