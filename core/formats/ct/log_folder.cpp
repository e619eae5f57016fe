#include "formats/ct/log_folder.h"

#include "files/stored_file.h"
#include "syntax/number.h"
#include "system/paths.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace sigmill {
namespace {

constexpr std::array<std::string_view, 4> tileExtensions{".gz", ".zst", ".xz", ""};

std::string_view withoutCompression(std::string_view name) {
    const auto* extension = std::ranges::find_if(tileExtensions, [&](auto one) { return name.ends_with(one); });
    return name.substr(0, name.size() - extension->size());
}

/// x001/x234/067 is tile 1,234,067.
std::optional<std::uint64_t> tileNumberOf(std::string_view path) {
    constexpr std::size_t longest = std::string_view("x000/x000/x000/000").size();
    if (path.size() > longest)
        return std::nullopt;
    std::string digits;
    for (; path.size() > 5 && path[0] == 'x' && path[4] == '/'; path.remove_prefix(5))
        digits += path.substr(1, 3);
    return path.size() == 3 ? parseNumber<std::uint64_t>(digits += path) : std::nullopt;
}

} // namespace

std::optional<TilePath> tilePathOf(const std::filesystem::path& file) {
    constexpr std::string_view mark = "/tile/";
    constexpr std::string_view partialMark = ".p/";
    if (!parseNumber<std::uint64_t>(withoutCompression(file.filename().string())))
        return std::nullopt;
    std::error_code error;
    const std::string path = textWithSlashes((file.is_absolute() ? file : absolute(file, error)).lexically_normal());
    const std::size_t at = path.rfind(mark);
    const std::size_t slash = at == std::string::npos ? at : path.find('/', at + mark.size());
    if (slash == std::string::npos)
        return std::nullopt;
    const std::string_view rest = withoutCompression(path).substr(slash + 1);
    const std::size_t partial = rest.find(partialMark);
    TilePath tile{path.substr(0, at + 1), path.substr(at + mark.size(), slash - at - mark.size()),
                  tileNumberOf(rest.substr(0, partial))};
    if (partial != std::string_view::npos)
        tile.width =
            std::min(parseNumber<std::uint64_t>(rest.substr(partial + partialMark.size())).value_or(0), fullTileWidth);
    return tile;
}

std::optional<TilePath> dataTilePath(const std::filesystem::path& file) {
    auto tile = tilePathOf(file);
    return tile && tile->level == "data" ? tile : std::nullopt;
}

std::string tileName(std::uint64_t number, std::uint64_t width) {
    std::string name = fmt::format("{:03}", number % 1000);
    for (number /= 1000; number > 0; number /= 1000)
        name.insert(0, fmt::format("x{:03}/", number % 1000));
    return width < fullTileWidth ? fmt::format("{}.p/{}", name, width) : name;
}

std::optional<std::pair<std::filesystem::path, std::uint64_t>>
widestTile(const std::filesystem::path& log, const std::string& level, std::uint64_t number) {
    const std::filesystem::path folder = log / "tile" / level;
    for (const std::string_view extension : tileExtensions)
        if (std::filesystem::path full = folder / tileName(number).append(extension); isFile(full))
            return {{std::move(full), fullTileWidth}};
    std::optional<std::pair<std::filesystem::path, std::uint64_t>> widest;
    anyFileIn(folder / (tileName(number) + ".p"), FolderDepth::Top, [&](const std::filesystem::path& file) {
        if (const auto tile = tilePathOf(file); tile && (!widest || tile->width > widest->second))
            widest.emplace(file, tile->width);
        return false;
    });
    return widest;
}

} // namespace sigmill
