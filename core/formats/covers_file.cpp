#include "formats/covers_file.h"

#include "formats/recognition.h"

#include <algorithm>

namespace sigmill {

bool coversFile(const std::filesystem::path& path, const std::filesystem::path& file) {
    const auto isFile = [&file](const std::filesystem::path& other) {
        std::error_code missing;
        return equivalent(other == "-" ? "/dev/stdin" : other, file, missing);
    };
    const auto reads = [&](const ListedFile& listed) {
        return isFile(listed.path) || std::ranges::any_of(allFormats(), [&](const Format* format) {
                   return format->signedFile && isFile(format->signedFile(listed.path));
               });
    };
    return std::ranges::any_of(listInputFiles({path}), reads);
}

} // namespace sigmill
