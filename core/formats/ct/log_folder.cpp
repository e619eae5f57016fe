#include "formats/ct/log_folder.h"

#include "formats/format_table.h"

#include <algorithm>

namespace sigmill {
namespace {

bool isDecimal(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string_view withoutCompression(std::string_view name) {
    for (const std::string_view extension : {".gz", ".zst", ".xz"})
        if (name.ends_with(extension))
            return name.substr(0, name.size() - extension.size());
    return name;
}

struct TilePath {
    std::string log;
    /// "data", "names" or the level of a hash tile.
    std::string level;
    std::string rest;
};

std::optional<TilePath> tilePathOf(const std::filesystem::path& file) {
    constexpr std::string_view mark = "/tile/";
    if (!isDecimal(withoutCompression(file.filename().native())))
        return std::nullopt;
    std::error_code error;
    const std::string path = (file.is_absolute() ? file : absolute(file, error)).lexically_normal();
    const std::size_t at = path.rfind(mark);
    const std::size_t slash = at == std::string::npos ? at : path.find('/', at + mark.size());
    if (slash == std::string::npos)
        return std::nullopt;
    return TilePath{path.substr(0, at + 1), path.substr(at + mark.size(), slash - at - mark.size()),
                    std::string(withoutCompression(path).substr(slash + 1))};
}

/// x001/x234/067 is tile 1,234,067. A partial tile goes on with .p/ and its width.
std::optional<std::uint64_t> tileNumberOf(std::string_view path) {
    constexpr std::size_t longest = std::string_view("x000/x000/x000/000").size();
    path = path.substr(0, path.find(".p/"));
    if (path.size() > longest)
        return std::nullopt;
    std::string digits;
    for (; path.size() > 5 && path[0] == 'x' && path[4] == '/'; path.remove_prefix(5))
        digits += path.substr(1, 3);
    return path.size() == 3 && isDecimal(digits += path) ? std::optional(std::stoull(digits)) : std::nullopt;
}

bool isLogFolder(const std::filesystem::path& folder) {
    std::error_code missing;
    return is_directory(folder / "tile/data", missing);
}

} // namespace

std::optional<DataTilePath> dataTilePath(const std::filesystem::path& file) {
    constexpr std::uint64_t tileWidth = 256;
    const auto tile = tilePathOf(file);
    if (!tile || tile->level != "data")
        return std::nullopt;
    const auto number = tileNumberOf(tile->rest);
    return DataTilePath{tile->log, number ? std::optional(*number * tileWidth) : std::nullopt};
}

bool passOverLogFile(const std::filesystem::path& file, Findings& findings) {
    constexpr std::size_t hashDigits = 64;
    if (const auto tile = tilePathOf(file); tile && (tile->level == "names" || isDecimal(tile->level)) &&
                                            tileNumberOf(tile->rest) && isLogFolder(tile->log)) {
        findings.passOverFile(Note(PHRASE("core", "The tiles in %1 hold no signatures, and were not checked."),
                                   tile->log + "tile/" + tile->level));
        return true;
    }
    const std::filesystem::path folder = file.parent_path();
    if (file.filename() == "checkpoint" && isLogFolder(folder)) {
        findings.passOverFile(
            Note(PHRASE("core", "%1 was not checked: Sigmill leaves out a log's own proofs."), file.string()), true);
        return true;
    }
    if (file.filename().native().size() != hashDigits || folder.filename() != "issuer" ||
        !isLogFolder(folder.parent_path()))
        return false;
    findings.remark(Note(PHRASE("core", "The certificates in %1 only supply issuers. To check them, name the folder "
                                        "with --format x509."),
                         folder.string()));
    return true;
}

} // namespace sigmill
