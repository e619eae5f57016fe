#include "system/memory_file.h"

#include "base/note.h"
#include "system/descriptor.h"
#include "system/windows/win32.h"

namespace sigmill {

MemoryFile::MemoryFile(const std::filesystem::path& name, std::string_view content) : path_(folder_.path() / name) {
    // Windows keeps a temporary file in its cache for as long as there is room.
    win32::Handle file =
        win32::open(path_.native(), GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
    if (!file || !os::write(win32::descriptorOf(file.get()), content)) {
        const std::string cause = os::lastCause();
        throw Error(Note(PHRASE("core", "Cannot read %1: %2"), name.string(), cause));
    }
    descriptor_ = win32::descriptorOf(file.release());
}

MemoryFile::~MemoryFile() {
    os::close(descriptor_);
}

} // namespace sigmill
