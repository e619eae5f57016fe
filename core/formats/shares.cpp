#include "formats/shares.h"

#include "formats/format_table.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace sigmill {
namespace {

/// For each file the share that has it whole, from 1, or 0 if they share its records.
using Owners = std::vector<unsigned>;

/// Nothing if one share would get far more than its part. Sharing by record is then quicker, although each share reads
/// all. The sizes descend, and each goes to the share with the fewest bytes.
Owners dealSizes(std::span<const std::uint64_t> sizes, std::uint64_t total, unsigned count) {
    const std::uint64_t most = total / count + total / count / 2;
    if (sizes.size() < count || sizes.front() > most)
        return {};
    std::set<std::pair<std::uint64_t, unsigned>> loads;
    for (unsigned share = 1; share <= count; ++share)
        loads.emplace(0, share);
    Owners owners;
    for (const std::uint64_t size : sizes) {
        const auto [bytes, share] = loads.extract(loads.begin()).value();
        if (bytes + size > most)
            return {};
        loads.emplace(bytes + size, share);
        owners.push_back(share);
    }
    return owners;
}

/// Sets the owners of a group of files. With `mayKeepLargest`, the largest keep theirs until the others can be dealt.
void dealGroup(std::vector<std::size_t> group, const auto& sizeOf, bool mayKeepLargest, unsigned count,
               Owners& owners) {
    std::ranges::stable_sort(group, std::greater(), sizeOf);
    std::vector<std::uint64_t> sizes;
    std::ranges::transform(group, std::back_inserter(sizes), sizeOf);
    std::uint64_t total = std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{0});
    for (std::size_t kept = 0; kept < sizes.size() && (kept == 0 || mayKeepLargest); total -= sizes[kept++]) {
        const Owners dealt = dealSizes(std::span(sizes).subspan(kept), total, count);
        for (std::size_t index = 0; index < dealt.size(); ++index)
            owners[group[kept + index]] = dealt[index];
        if (!dealt.empty())
            return;
    }
}

/// By their sizes alone. One signature would make every file part of a check of files, and a pipe has no size.
Owners dealUnopened(std::span<const GivenFile> files, const ReadOptions& options) {
    Owners owners(files.size());
    if (options.shard.count == 1 || mayBeCheckOfFiles(files, options) ||
        !std::ranges::all_of(files, [](const GivenFile& file) { return file.size.has_value(); }))
        return owners;
    std::vector<std::size_t> all(files.size());
    std::iota(all.begin(), all.end(), 0);
    dealGroup(
        all, [&](std::size_t file) { return files[file].size.value_or(0); }, true, options.shard.count, owners);
    return owners;
}

bool hasOwnReader(const RecognisedFile& file) {
    return !file.format->takesAllFiles && file.format->readWith == nullptr;
}

/// Whether a file's verdicts are the same without the other files of its reader.
bool standsAlone(const RecognisedFile& file, const ReadOptions& options) {
    if (file.format == &x509Format)
        return options.signaturesOnly && !searchesForIssuers(options);
    return hasOwnReader(file) || file.format == &ctJsonFormat || file.format == &ctTileFormat;
}

/// A partial tile goes where the longer one goes that supersedes it. Only all tiles together show what a log lacks.
void dealTiles(const std::vector<std::size_t>& group, std::span<const RecognisedFile> files, ReadContext& context,
               Owners& owners) {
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
    dealGroup(
        longest, [&](std::size_t file) { return files[file].size; }, false, context.options.shard.count, owners);
    for (std::size_t tile = 0; tile < group.size(); ++tile)
        if (longer[tile] != nullptr)
            owners[group[tile]] = owners[fileOf.at(longer[tile])];
}

/// Deals those of the `open` files that stand alone.
Owners dealByFormat(std::span<const RecognisedFile> files, const std::vector<bool>& open, ReadContext& context) {
    const ReadOptions& options = context.options;
    Owners owners(files.size());
    // A reader of several files takes all of them in one way. Null stands for the formats with a reader for each file.
    std::map<const Format*, std::vector<std::size_t>> groups;
    std::set<const Format*> notDealt;
    for (std::size_t index = 0; index < files.size() && options.shard.count > 1; ++index) {
        const RecognisedFile& file = files[index];
        if (open[index] && file.size > 0 && standsAlone(file, options))
            groups[hasOwnReader(file) ? nullptr : file.format].push_back(index);
        else
            notDealt.insert(file.format->readWith != nullptr ? file.format->readWith : file.format);
    }
    for (const auto& [format, group] : groups) {
        if (notDealt.contains(format))
            continue;
        if (format == &ctTileFormat && !options.signaturesOnly)
            dealTiles(group, files, context, owners);
        else
            dealGroup(
                group, [&](std::size_t file) { return files[file].size; }, format == nullptr, options.shard.count,
                owners);
    }
    return owners;
}

class SharedFiles {
public:
    void add(RecognisedFile& file, unsigned owner, Shard among) {
        // All that read a file must agree on its offset, so that counts only the files which the same shares read.
        if (owner == 0)
            files.push_back({std::move(file), among, offsets_[among.count]++});
        else if (owner == among.index)
            files.push_back({std::move(file)});
    }

    std::vector<SharedFile> files;

private:
    std::map<unsigned, std::uint64_t> offsets_;
};

/// None if one of the share's files may need the others.
std::optional<std::vector<SharedFile>> planAlone(std::span<const GivenFile> files, const Owners& owners,
                                                 ReadContext& context, const std::stop_token& stop) {
    const Shard shard = context.options.shard;
    std::vector<GivenFile> own;
    Owners ownOwners;
    for (std::size_t index = 0; index < files.size(); ++index)
        if (owners[index] == 0 || owners[index] == shard.index) {
            own.push_back(files[index]);
            ownOwners.push_back(owners[index]);
        }
    FileLedger unread;
    std::vector<RecognisedFile> recognised = recogniseFiles(own, context, unread, stop);
    if (recognised.size() < own.size() || !std::ranges::all_of(recognised, hasOwnReader))
        return std::nullopt;
    SharedFiles shared;
    for (std::size_t index = 0; index < own.size(); ++index)
        shared.add(recognised[index], ownOwners[index], shard);
    return std::move(shared.files);
}

} // namespace

std::vector<SharedFile> planShare(std::span<const GivenFile> files, ReadContext& context, FileLedger& ledger,
                                  const std::stop_token& stop, bool inOrder) {
    const Shard shard = context.options.shard;
    const Owners bySize = dealUnopened(files, context.options);
    const bool isDealt = std::ranges::any_of(bySize, [](unsigned owner) { return owner != 0; });
    if (isDealt)
        if (auto alone = planAlone(files, bySize, context, stop))
            return std::move(*alone);

    std::vector<RecognisedFile> recognised = recogniseFiles(files, context, ledger, stop, inOrder);
    Owners owners(recognised.size());
    // The shares that have come this far. 0 stands for all.
    std::set<unsigned> lookers{isDealt ? shard.index : 0};
    for (std::size_t index = 0, next = 0; isDealt && index < files.size(); ++index) {
        const bool isRecognised = next < recognised.size() && recognised[next].source.path() == files[index].path;
        if (isRecognised && hasOwnReader(recognised[next]))
            owners[next] = bySize[index];
        else
            lookers.insert(bySize[index]);
        next += isRecognised ? 1 : 0;
    }
    Shard& among = context.options.shard;
    if (!lookers.contains(0))
        among = {static_cast<unsigned>(std::distance(lookers.begin(), lookers.upper_bound(shard.index))),
                 static_cast<unsigned>(lookers.size())};

    std::vector<bool> open(recognised.size());
    for (std::size_t index = 0; index < recognised.size(); ++index)
        open[index] = !hasOwnReader(recognised[index]) || (owners[index] == 0 && among.count == shard.count);
    const Owners byFormat = dealByFormat(recognised, open, context);
    SharedFiles shared;
    for (std::size_t index = 0; index < recognised.size(); ++index)
        shared.add(recognised[index], open[index] ? byFormat[index] : owners[index], open[index] ? among : shard);
    return std::move(shared.files);
}

} // namespace sigmill
