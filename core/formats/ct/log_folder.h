// Where a static log keeps its files (C2SP's static-ct-api and tlog-tiles): tile/data/x001/234, tile/0/...,
// issuer/HASH.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace sigmill {

inline constexpr std::uint64_t fullTileWidth = 256;

struct TilePath {
    /// The folder that holds `tile`.
    std::filesystem::path log;
    /// "data", "names" or the level of a hash tile.
    std::string level;
    /// None unless the path is spelled as a log spells it.
    std::optional<std::uint64_t> number;
    /// How many entries the path promises.
    std::uint64_t width = fullTileWidth;
};
std::optional<TilePath> tilePathOf(const std::filesystem::path& file);
std::optional<TilePath> dataTilePath(const std::filesystem::path& file);

/// Such as "x001/234", or "x001/234.p/17" for a partial tile.
std::string tileName(std::uint64_t number, std::uint64_t width = fullTileWidth);

/// The widest of a log's tiles with that level and number, and its width as far as its name shows.
std::optional<std::pair<std::filesystem::path, std::uint64_t>>
widestTile(const std::filesystem::path& log, const std::string& level, std::uint64_t number);

} // namespace sigmill
