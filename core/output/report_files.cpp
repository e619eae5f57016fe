#include "base/encoding.h"
#include "files/file_list.h"
#include "formats/format_table.h"
#include "output/report.h"
#include "system/input_file.h"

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

std::vector<ListedFile> reportedFilesIn(const std::filesystem::path& path) {
    try {
        return listFiles({path});
    } catch (const Error&) {
        return {{path}};
    }
}

} // namespace

std::vector<ReportedFile> hashFiles(const std::vector<std::filesystem::path>& paths, const std::stop_token& stop) {
    std::vector<char> buffer(std::size_t{1} << 18);
    std::vector<ReportedFile> hashed;
    for (const auto& path : paths)
        for (const ListedFile& file : reportedFilesIn(path))
            hashed.push_back(hashedFile(file.path, buffer, stop));
    return hashed;
}

} // namespace sigmill
