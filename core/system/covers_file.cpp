#include "system/covers_file.h"

namespace sigmill {

namespace fs = std::filesystem;

bool coversFile(const fs::path& path, const fs::path& file) {
    std::error_code ignored;
    if (fs::equivalent(path == "-" ? "/dev/stdin" : path, file, ignored))
        return true;
    fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied, ignored);
    for (; entry != fs::end(entry); entry.increment(ignored))
        if (fs::equivalent(*entry, file, ignored))
            return true;
    return false;
}

} // namespace sigmill
