#include "output/input_digest.h"

#include "base/byte_cursor.h"
#include "base/encoding.h"
#include "files/file_digests.h"
#include "formats/shares.h"
#include "system/parallel.h"

#include <xxhash.h>

namespace sigmill {
namespace {

struct FilePiece {
    const std::filesystem::path* file;
    std::uint64_t offset;
    std::uint64_t size;
};
using FilePieces = std::vector<FilePiece>;

void addWhole(FilePieces& pieces, const std::filesystem::path& file, std::uint64_t size) {
    constexpr std::uint64_t block = 1 << 20;
    for (std::uint64_t offset = 0; offset < size; offset += block)
        pieces.push_back({&file, offset, std::min(block, size - offset)});
}

void addSamples(FilePieces& pieces, const std::filesystem::path& file, std::uint64_t size) {
    const std::uint64_t sample = std::min<std::uint64_t>(4096, size);
    for (const std::uint64_t offset : {std::uint64_t{0}, (size - sample) / 2, size - sample})
        pieces.push_back({&file, offset, sample});
}

/// XXH3 is as quick as reading. It is to notice mistakes: whoever can change the files can do so after the run.
std::string digestOfPieces(std::string start, const FilePieces& pieces, unsigned cores, const std::stop_token& stop) {
    std::vector<std::uint64_t> hashes(pieces.size());
    const auto hashPiece = [&](std::size_t index) {
        const auto [file, offset, size] = pieces[index];
        thread_local std::vector<char> bytes;
        bytes.resize(size);
        InputFile(*file).readAt(offset, bytes);
        hashes[index] = XXH3_64bits(bytes.data(), bytes.size());
    };
    runShortTasks(pieces.size(), hashPiece, stop, cores);
    for (const std::uint64_t hash : hashes)
        putValue(start, hash);
    return toHex(digestOf(Hash::Sha256, asBytes(start)).view());
}

} // namespace

std::string digestOfInput(const std::vector<std::filesystem::path>& paths, const std::set<std::filesystem::path>& given,
                          const ReadOptions& options, const std::stop_token& stop) {
    constexpr std::uint64_t smallInput = 16 << 20;
    constexpr std::size_t mostSampled = 100;
    std::vector<GivenFile> files = listInputFiles(paths, SIZE_MAX, options.exclude);
    std::erase_if(files, [&](const GivenFile& file) { return !given.contains(file.path); });
    std::string known;
    std::uint64_t total = 0;
    bool hasPipe = false;
    for (const GivenFile& file : files) {
        putValue(known, file.size.value_or(0));
        total += file.size.value_or(0);
        if (file.size)
            continue;
        const auto digest = options.digests ? options.digests->find(file.path) : std::nullopt;
        if (!digest)
            return {};
        known += digest->sha256;
        hasPipe = true;
    }

    FilePieces ofAll;
    // A pipe cannot be recognised again.
    if (hasPipe || total <= smallInput) {
        for (const GivenFile& file : files)
            addWhole(ofAll, file.path, file.size.value_or(0));
        return digestOfPieces(known, ofAll, options.cores, stop);
    }
    for (std::size_t index = 0; index < files.size(); index += files.size() / mostSampled + 1)
        addSamples(ofAll, files[index].path, files[index].size.value_or(0));
    ReadContext context{options};
    context.options.digests = nullptr;
    FileLedger ledger;
    FilePieces ofSome;
    const std::vector<SharedFile> shared = planShare(files, context, ledger, stop);
    for (const SharedFile& file : shared)
        if (file.shard.count > 1)
            addWhole(file.shard.count == options.shard.count ? ofAll : ofSome, file.source.path(), file.size);
    return digestOfPieces(known, ofAll, options.cores, stop) +
           (ofSome.empty() ? "" : digestOfPieces({}, ofSome, options.cores, stop));
}

} // namespace sigmill
