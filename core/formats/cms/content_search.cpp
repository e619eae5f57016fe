#include "formats/cms/content_search.h"

#include "files/stored_file.h"
#include "syntax/asn1/identifiers.h"

#include <algorithm>

namespace sigmill {

std::filesystem::path ContentSearch::find(const SignedData& data, const std::filesystem::path& signature,
                                          const std::stop_token& stop) {
    if (signature == "-" || !isFile(signature))
        return {};
    const std::scoped_lock lock(mutex_);
    Folder& folder = listed(signature.parent_path());
    std::vector<std::filesystem::path> namesakes;
    for (auto [next, end] = folder.byStem.equal_range(signature.stem()); next != end; ++next)
        if (next->second.filename() != signature.filename())
            namesakes.push_back(next->second);
    try {
        if (const SignerInfo signer = parseSigner(data.signers.front()); signer.signedAttributes) {
            const Hash hash = digestAlgorithmOf(signer.digestAlgorithm);
            const ByteView digest = parseSignedAttributes(signer.signedAttributes->content).messageDigest;
            if (namesakes.size() == 1 &&
                asText(storedDigest(hash, namesakes.front(), nullptr, stop).view()) == asText(digest))
                return namesakes.front();
            if (std::filesystem::path found = withDigest(folder, hash, digest, stop); !found.empty())
                return found;
        }
    } catch (const Error&) {
        // The signer's own record says what is wrong.
    }
    return namesakes.size() == 1 ? namesakes.front() : std::filesystem::path();
}

ContentSearch::Folder& ContentSearch::listed(const std::filesystem::path& folder) {
    const auto [place, isNew] = folders_.try_emplace(folder);
    if (!isNew)
        return place->second;
    anyFileIn(folder, FolderDepth::Top, [&found = place->second](const std::filesystem::path& path) {
        found.files.emplace_back(sizeOfFile(path).value_or(0), path);
        found.byStem.emplace(path.stem(), path);
        return false;
    });
    std::ranges::sort(place->second.files);
    // A signature whose content is simply missing must not have a whole folder of downloads hashed.
    constexpr std::uintmax_t mostBytes = std::uintmax_t{1} << 30;
    std::uintmax_t total = 0;
    std::erase_if(place->second.files,
                  [&](const auto& file) { return (total += std::min(file.first, mostBytes + 1)) > mostBytes; });
    return place->second;
}

std::filesystem::path ContentSearch::withDigest(Folder& folder, Hash hash, ByteView digest,
                                                const std::stop_token& stop) {
    auto& [files, next] = folder.digests[hash];
    while (!files.contains(asText(digest)) && next < folder.files.size()) {
        const std::filesystem::path& file = folder.files[next++].second;
        try {
            files.try_emplace(std::string(asText(storedDigest(hash, file, nullptr, stop).view())), file);
        } catch (const Error&) {
            continue;
        }
    }
    const auto found = files.find(asText(digest));
    return found != files.end() ? found->second : std::filesystem::path();
}

} // namespace sigmill
