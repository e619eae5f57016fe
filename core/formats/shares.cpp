#include "formats/shares.h"

#include "base/byte_cursor.h"
#include "base/encoding.h"
#include "files/file_digests.h"
#include "formats/asn1/input_keys.h"
#include "formats/ct/tile_plan.h"
#include "system/parallel.h"

#include <xxhash.h>

#include <algorithm>
#include <numeric>

namespace sigmill {
namespace {

/// Whether a file's verdicts are the same without the other files of its reader.
bool standsAlone(const Format* format, const ReadOptions& options) {
    if (format == &x509Format)
        return options.signaturesOnly && !InputKeys::searches(options);
    return !format->takesAllFiles || format == &ctJsonFormat || format == &ctTileFormat;
}

/// The share of each size, from 1, or nothing if one would get far more than its part. Sharing by record would then
/// be quicker, although each share reads all. The largest comes first, and goes to the share with the fewest bytes.
std::vector<unsigned> dealSizes(std::span<const std::uint64_t> sizes, std::uint64_t total, unsigned count) {
    const std::uint64_t most = total / count + total / count / 2;
    if (sizes.size() < count || sizes.front() > most)
        return {};
    std::set<std::pair<std::uint64_t, unsigned>> loads;
    for (unsigned share = 1; share <= count; ++share)
        loads.emplace(0, share);
    std::vector<unsigned> shares;
    for (const std::uint64_t size : sizes) {
        const auto [bytes, share] = loads.extract(loads.begin()).value();
        if (bytes + size > most)
            return {};
        loads.emplace(bytes + size, share);
        shares.push_back(share);
    }
    return shares;
}

/// With `mayKeepLargest`, the largest files stay shared by record until the others can be dealt.
void dealGroup(std::vector<std::size_t> group, bool mayKeepLargest, std::span<const RecognisedFile> files, Shard shard,
               std::span<Portion> portions) {
    const auto sizeOf = [&](std::size_t file) { return files[file].size; };
    std::ranges::stable_sort(group, std::greater(), sizeOf);
    std::vector<std::uint64_t> sizes;
    std::ranges::transform(group, std::back_inserter(sizes), sizeOf);
    std::uint64_t total = std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{0});
    for (std::size_t kept = 0; kept < sizes.size() && (kept == 0 || mayKeepLargest); total -= sizes[kept++]) {
        const std::vector<unsigned> shares = dealSizes(std::span(sizes).subspan(kept), total, shard.count);
        for (std::size_t index = 0; index < shares.size(); ++index)
            portions[group[kept + index]] = shares[index] == shard.index ? Portion::Own : Portion::Foreign;
        if (!shares.empty())
            return;
    }
}

/// A partial tile goes where the longer one goes that supersedes it. Only all tiles together show what a log lacks.
void dealTiles(const std::vector<std::size_t>& group, std::span<const RecognisedFile> files, ReadContext& context,
               std::span<Portion> portions) {
    std::vector<Source> tiles;
    tiles.reserve(group.size());
    for (const std::size_t file : group)
        tiles.emplace_back(files[file].source.path());
    const std::vector<const std::filesystem::path*> longer = planTiles(tiles, context);
    std::vector<std::size_t> longest;
    std::map<const std::filesystem::path*, std::size_t> fileOf;
    for (std::size_t tile = 0; tile < group.size(); ++tile)
        if (longer[tile] == nullptr)
            longest.push_back(fileOf[&tiles[tile].path()] = group[tile]);
    dealGroup(longest, false, files, context.options.shard, portions);
    for (std::size_t tile = 0; tile < group.size(); ++tile)
        if (longer[tile] != nullptr)
            portions[group[tile]] = portions[fileOf.at(longer[tile])];
}

struct FilePiece {
    const GivenFile* file;
    std::uint64_t offset;
    std::uint64_t size;
};

std::vector<FilePiece> piecesToCompare(const std::vector<GivenFile>& files, const ReadOptions& options,
                                       const std::stop_token& stop) {
    constexpr std::uint64_t smallInput = 16 << 20;
    constexpr std::uint64_t block = 1 << 20;
    constexpr std::uint64_t sample = 4096;
    constexpr std::size_t mostSampled = 1000;
    ReadContext context{options};
    context.options.digests = nullptr;
    FileLedger ledger;
    const std::vector<RecognisedFile> recognised = recogniseFiles(files, context, ledger, stop);
    std::set<std::filesystem::path> readByAll;
    for (std::size_t index = 0; const Portion portion : dealFiles(recognised, context))
        if (const RecognisedFile& file = recognised[index++]; portion == Portion::ByRecord)
            readByAll.insert(file.source.path());
    std::uint64_t total = 0;
    for (const GivenFile& file : files)
        total += file.size.value_or(0);

    std::vector<FilePiece> pieces;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const GivenFile& file = files[index];
        const std::uint64_t size = file.size.value_or(0);
        if (total <= smallInput || readByAll.contains(file.path))
            for (std::uint64_t offset = 0; offset < size; offset += block)
                pieces.push_back({&file, offset, std::min(block, size - offset)});
        else if (const std::uint64_t taken = std::min(sample, size); index % (files.size() / mostSampled + 1) == 0)
            for (const std::uint64_t offset : {std::uint64_t{0}, (size - taken) / 2, size - taken})
                pieces.push_back({&file, offset, taken});
    }
    return pieces;
}

} // namespace

std::vector<Portion> dealFiles(std::span<const RecognisedFile> files, ReadContext& context) {
    std::vector<Portion> portions(files.size(), Portion::ByRecord);
    const ReadOptions& options = context.options;
    if (options.shard.count == 1)
        return portions;
    // A reader of several files takes all of them in one way. Null stands for the formats with a reader for each file.
    std::map<const Format*, std::vector<std::size_t>> groups;
    std::set<const Format*> notDealt;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Format* format = files[index].format;
        const Format* reader = format->readWith != nullptr ? format->readWith : format;
        // A pipe has no size.
        if (format == reader && files[index].size > 0 && standsAlone(format, options))
            groups[format->takesAllFiles ? format : nullptr].push_back(index);
        else
            notDealt.insert(reader);
    }
    for (const auto& [format, group] : groups) {
        if (notDealt.contains(format))
            continue;
        if (format == &ctTileFormat && !options.signaturesOnly)
            dealTiles(group, files, context, portions);
        else
            dealGroup(group, format == nullptr, files, options.shard, portions);
    }
    return portions;
}

std::string digestOfInput(const std::vector<std::filesystem::path>& paths, const std::set<std::filesystem::path>& given,
                          const ReadOptions& options, const std::stop_token& stop) {
    std::vector<GivenFile> files = listInputFiles(paths, SIZE_MAX, options.exclude);
    std::erase_if(files, [&](const GivenFile& file) { return !given.contains(file.path); });
    std::string parts;
    for (const GivenFile& file : files) {
        putValue(parts, file.size.value_or(0));
        if (file.size)
            continue;
        // A pipe cannot be read again.
        const auto digest = options.digests ? options.digests->find(file.path) : std::nullopt;
        if (!digest)
            return {};
        parts += digest->sha256;
    }
    std::erase_if(files, [](const GivenFile& file) { return !file.size; });

    const std::vector<FilePiece> pieces = piecesToCompare(files, options, stop);
    std::vector<std::uint64_t> hashes(pieces.size());
    const auto hashPiece = [&](std::size_t index) {
        const auto [file, offset, size] = pieces[index];
        thread_local std::vector<char> bytes;
        bytes.resize(size);
        InputFile(file->path).readAt(offset, bytes);
        hashes[index] = XXH3_64bits(bytes.data(), bytes.size());
    };
    runShortTasks(pieces.size(), hashPiece, stop, options.cores);
    for (const std::uint64_t hash : hashes)
        putValue(parts, hash);
    return toHex(digestOf(Hash::Sha256, asBytes(parts)).view());
}

} // namespace sigmill
