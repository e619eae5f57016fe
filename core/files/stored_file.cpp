#include "files/stored_file.h"

#include "files/archive.h"
#include "files/file_digests.h"
#include "system/paths.h"

namespace sigmill {

namespace fs = std::filesystem;

std::optional<std::uint64_t> sizeOfFile(const fs::path& path) {
    const FileStamp stamp = stampOfFile(path);
    return stamp != FileStamp{} ? std::optional(sizeIn(stamp)) : std::nullopt;
}

FileStamp stampOfFile(const fs::path& path) {
    if (const Archive* archive = Archive::holding(path))
        return archive->stamp(path);
    // The system would take the name to end at a NUL.
    const std::string& name = textOf(path);
    if (name.find('\0') != std::string::npos)
        return {};
    return name == "-" ? stampOf("./-") : stampOf(path);
}

bool anyFileIn(const fs::path& folder, FolderDepth depth, const std::function<bool(const fs::path&)>& test) {
    if (const Archive* archive = Archive::holding(folder))
        return archive->anyMemberIn(folder, [&](const fs::path& file) {
            return (depth == FolderDepth::All || folder / file.filename() == file) && test(file);
        });
    std::error_code trouble;
    for (fs::recursive_directory_iterator next(folder.empty() ? "." : folder, trouble), end; !trouble && next != end;
         next.increment(trouble)) {
        if (depth == FolderDepth::Top)
            next.disable_recursion_pending();
        if (std::error_code missing;
            next->is_regular_file(missing) && test(folder.empty() ? next->path().lexically_normal() : next->path()))
            return true;
    }
    return false;
}

void readStoredFile(const fs::path& path, const std::shared_ptr<FileDigests>& digests, const std::stop_token& stop,
                    const std::function<bool(ByteView)>& take, bool wasListed) {
    // A name in the input must not make the run wait on a pipe or read a device for ever.
    if (!wasListed && !isFile(path))
        throw Error(Note(PHRASE("core", "The message file %1 is missing or is not a file."), path.string()));
    static const fs::path dash = "./-";
    HashedFile file(textOf(path) == "-" ? dash : path, digests);
    std::array<char, std::size_t{64} << 10> piece;
    for (std::size_t count = 0; (count = file.read(piece, stop)) > 0 && take(asBytes({piece.data(), count}));) {
    }
}

Digest storedDigest(Hash hash, const fs::path& path, const std::shared_ptr<FileDigests>& digests,
                    const std::stop_token& stop) {
    Hasher hasher(hash);
    readStoredFile(path, digests, stop, [&](ByteView piece) {
        hasher.add(piece);
        return true;
    });
    return hasher.finish();
}

void hashStoredText(const fs::path& path, const std::shared_ptr<FileDigests>& digests, const std::stop_token& stop,
                    Hasher& hasher) {
    std::uint64_t returns = 0;
    std::string canonical;
    readStoredFile(path, digests, stop, [&](ByteView piece) {
        for (const char letter : asText(piece)) {
            if (letter == '\r') {
                ++returns;
                continue;
            }
            for (returns = letter == '\n' ? 1 : returns; returns > 0; --returns) {
                canonical += '\r';
                if (canonical.size() >= piece.size()) {
                    hasher.add(asBytes(canonical));
                    canonical.clear();
                }
            }
            canonical += letter;
        }
        hasher.add(asBytes(canonical));
        canonical.clear();
        return true;
    });
}

} // namespace sigmill
