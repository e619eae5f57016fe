#include "formats/given_files.h"

#include "files/stored_file.h"
#include "system/parallel.h"
#include "system/paths.h"

#include <algorithm>
#include <unordered_map>

namespace sigmill {
namespace {

namespace fs = std::filesystem;

/// The format whose detached signature `path` is by its name, and the signed file.
std::pair<const Format*, fs::path> signatureByName(const fs::path& path) {
    for (const Format* format : allFormats())
        if (format->signedFile != nullptr)
            if (fs::path signedFile = format->signedFile(path); !signedFile.empty())
                return {format, std::move(signedFile)};
    return {};
}

} // namespace

fs::path signedFileInAnyFormat(const fs::path& path) {
    return signatureByName(path).second;
}

std::vector<GivenFile> pairSignatures(std::vector<ListedFile> listed, bool inOrder) {
    const auto normal = [](const fs::path& path) {
        std::string name = path.generic_string();
        const bool isPlain = !name.starts_with('.') && name.find("/.") == name.npos && name.find("//") == name.npos;
        return isPlain ? name : path.lexically_normal().generic_string();
    };
    std::vector<GivenFile> files(listed.size());
    std::vector<std::string> signedFiles(listed.size());
    runShortTasks(listed.size(), [&](std::size_t index) {
        const auto [format, signedFile] = signatureByName(listed[index].path);
        files[index] = {std::move(listed[index]), format};
        signedFiles[index] = normal(signedFile);
    });
    std::unordered_multimap<std::string_view, std::size_t> signaturesOf;
    for (std::size_t index = 0; index < files.size(); ++index)
        if (files[index].namedAs != nullptr)
            signaturesOf.emplace(signedFiles[index], index);
    std::vector<std::pair<std::size_t, std::size_t>> places;
    places.reserve(inOrder ? files.size() : 0);
    for (std::size_t index = 0; index < files.size() && inOrder; ++index)
        places.emplace_back(index, index);
    for (std::size_t index = 0; index < files.size() && !signaturesOf.empty(); ++index)
        for (auto [next, end] = signaturesOf.equal_range(normal(files[index].path)); next != end; ++next) {
            files[index].isSigned = files[next->second].isSignature = true;
            // Only the very same spelling is sure to lead to the same file.
            if (files[index].stamp != FileStamp{} &&
                textOf(files[next->second].path).starts_with(textOf(files[index].path)))
                files[next->second].signedBytes = files[index].size;
            if (inOrder)
                places[next->second].first = index;
        }
    // The signed file need not be among those that were named.
    for (GivenFile& signature : files)
        if (signature.namedAs != nullptr && !signature.signedBytes) {
            const fs::path signedFile = signedFileInAnyFormat(signature.path);
            signature.signedBytes = sizeOfFile(signedFile);
            if (std::error_code missing; !signature.isSignature)
                signature.isSignature = signature.signsUnnamed = fs::exists(signedFile, missing);
        }
    if (!inOrder)
        return files;
    std::ranges::sort(places);
    std::vector<GivenFile> ordered;
    ordered.reserve(files.size());
    for (const auto& [place, index] : places)
        ordered.push_back(std::move(files[index]));
    return ordered;
}

std::vector<GivenFile> listInputFiles(const std::vector<fs::path>& paths, std::size_t mostPerFolder,
                                      std::span<const std::string> exclude, std::uint64_t* excluded) {
    return pairSignatures(
        listFiles(paths, {.everything = true, .mostPerFolder = mostPerFolder, .exclude = exclude}, excluded));
}

} // namespace sigmill
