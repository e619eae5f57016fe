#include "formats/ct/checkpoint.h"
#include "formats/ct/log_folder.h"
#include "formats/format_table.h"

#include <algorithm>
#include <map>
#include <utility>

namespace sigmill {
namespace {

struct GivenTile {
    /// The indices of its first entry and of the one after its last.
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    std::size_t file = 0;
};

/// Entries that were not given are absent only if the folder lacks them too. It is asked for both ends of the range.
void reportIfAbsent(const std::filesystem::path& log, std::uint64_t start, std::uint64_t end, ReadContext& context) {
    const auto hasEntry = [&](std::uint64_t index) {
        const auto tile = widestTile(log, "data", index / fullTileWidth);
        return tile && tile->second > index % fullTileWidth;
    };
    if (start >= end || (hasEntry(start) && hasEntry(end - 1)))
        return;
    Note absent(PHRASE("core", "The log in %1 lacks tiles for entries between %2 and %3."), log.string(), start,
                end - 1);
    if (context.options.strict)
        context.findings.fail(std::move(absent));
    else
        context.findings.remark(std::move(absent));
}

} // namespace

std::vector<const std::filesystem::path*> planTiles(std::span<const Source> files, ReadContext& context) {
    std::map<std::filesystem::path, std::vector<GivenTile>> logs;
    for (std::size_t file = 0; file < files.size(); ++file)
        if (const auto tile = dataTilePath(files[file].path()); tile && tile->number)
            logs[tile->log].push_back(
                {*tile->number * fullTileWidth, *tile->number * fullTileWidth + tile->width, file});

    std::vector<const std::filesystem::path*> longer(files.size());
    for (auto& [log, tiles] : logs) {
        // The longest of each number comes first.
        std::ranges::stable_sort(tiles, {}, [](const GivenTile& tile) { return std::pair(tile.start, ~tile.end); });
        const auto checkpoint = readCheckpoint(log);
        std::uint64_t end = checkpoint ? 0 : tiles.front().start;
        const GivenTile* longest = nullptr;
        for (const GivenTile& tile : tiles) {
            if (longest != nullptr && longest->start == tile.start) {
                longer[tile.file] = &files[longest->file].path();
                continue;
            }
            reportIfAbsent(log, std::exchange(end, tile.end), tile.start, context);
            longest = &tile;
        }
        reportIfAbsent(log, end, checkpoint ? checkpoint->size : 0, context);
    }
    return longer;
}

} // namespace sigmill
