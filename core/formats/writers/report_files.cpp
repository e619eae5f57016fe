#include "base/encoding.h"
#include "formats/writers/report.h"
#include "system/input_file.h"

#include <algorithm>

namespace sigmill {
namespace {

ReportedFile hashedFile(const std::filesystem::path& path, std::span<char> buffer, const std::stop_token& stop) {
    if (std::error_code ignored; path == "-" || !is_regular_file(path, ignored))
        return {path};
    try {
        InputFile file(path);
        Hasher hasher(Hash::Sha256);
        while (const std::size_t size = file.read(buffer, stop))
            hasher.add(asBytes({buffer.data(), size}));
        return {path, toHex(hasher.finish().view()), file.position()};
    } catch (const Error&) {
        return {path};
    }
}

std::vector<std::filesystem::path> reportedFilesIn(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (path == "-" || !is_directory(path, ignored))
        return {path};
    std::vector<fs::path> files;
    fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied, ignored);
    for (; entry != fs::end(entry); entry.increment(ignored))
        if (entry->is_regular_file(ignored))
            files.push_back(*entry);
    std::ranges::sort(files);
    return files;
}

} // namespace

std::vector<ReportedFile> hashFiles(const std::vector<std::filesystem::path>& paths, const std::stop_token& stop) {
    std::vector<char> buffer(std::size_t{1} << 18);
    std::vector<ReportedFile> hashed;
    for (const auto& path : paths)
        for (const auto& file : reportedFilesIn(path))
            hashed.push_back(hashedFile(file, buffer, stop));
    return hashed;
}

} // namespace sigmill
