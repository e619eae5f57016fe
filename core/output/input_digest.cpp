#include "output/input_digest.h"

#include "base/byte_cursor.h"
#include "base/encoding.h"
#include "files/file_digests.h"
#include "formats/shares.h"
#include "system/parallel.h"

#include <xxhash.h>

namespace sigmill {
namespace {

class FilePieces {
public:
    void addWhole(const std::filesystem::path& file, std::uint64_t size) {
        constexpr std::uint64_t block = 1 << 20;
        for (std::uint64_t offset = 0; offset < size; offset += block)
            pieces_.push_back({&file, offset, std::min(block, size - offset)});
    }

    void addSamples(const std::filesystem::path& file, std::uint64_t size) {
        const std::uint64_t sample = std::min<std::uint64_t>(4096, size);
        for (const std::uint64_t offset : {std::uint64_t{0}, (size - sample) / 2, size - sample})
            pieces_.push_back({&file, offset, sample});
    }

    bool empty() const { return pieces_.empty(); }

    /// XXH3 is as quick as reading. It is to notice mistakes: whoever can change the files can do so after the run.
    std::string digest(std::string start, unsigned cores, const std::stop_token& stop) const {
        std::vector<std::uint64_t> hashes(pieces_.size());
        const auto hashPiece = [&](std::size_t index) {
            const auto [file, offset, size] = pieces_[index];
            thread_local std::vector<char> bytes;
            bytes.resize(size);
            InputFile(*file).readAt(offset, bytes);
            hashes[index] = XXH3_64bits(bytes.data(), bytes.size());
        };
        runShortTasks(pieces_.size(), hashPiece, stop, cores);
        for (const std::uint64_t hash : hashes)
            putValue(start, hash);
        return toHex(digestOf(Hash::Sha256, asBytes(start)).view());
    }

private:
    struct Piece {
        const std::filesystem::path* file;
        std::uint64_t offset;
        std::uint64_t size;
    };
    std::vector<Piece> pieces_;
};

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
            ofAll.addWhole(file.path, file.size.value_or(0));
        return ofAll.digest(known, options.cores, stop);
    }
    for (std::size_t index = 0; index < files.size(); index += files.size() / mostSampled + 1)
        ofAll.addSamples(files[index].path, files[index].size.value_or(0));
    ReadContext context{options};
    context.options.digests = nullptr;
    FileLedger ledger;
    FilePieces ofSome;
    const std::vector<SharedFile> shared = planShare(files, context, ledger, stop);
    for (const SharedFile& file : shared)
        if (file.shard.count > 1)
            (file.shard.count == options.shard.count ? ofAll : ofSome).addWhole(file.source.path(), file.size);
    return ofAll.digest(known, options.cores, stop) + (ofSome.empty() ? "" : ofSome.digest({}, options.cores, stop));
}

} // namespace sigmill
